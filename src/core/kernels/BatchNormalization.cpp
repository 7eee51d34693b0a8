#include "src/core/kernels/BatchNormalization.h"

#include "src/core/simd/Elements.h"
#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename T, bool repeats>
ARMATURE_INLINE void normalize_rows(const BatchNormalizationArgs args)
{
    const Floats low = splat(args.min), high = splat(args.max);
    for (size_t row = 0; row < args.rows; ++row) {
        const T *src = at_bytes<T>(args.src, ptrdiff_t(row) * args.src_stride);
        T *dst = at_bytes<T>(args.dst, ptrdiff_t(row) * args.dst_stride);
        const ptrdiff_t offset = ptrdiff_t(row) * args.parameter_stride;
        const float *means = at_bytes<float>(args.mean, offset);
        const float *scales = at_bytes<float>(args.scale, offset);
        const float *shifts = at_bytes<float>(args.shift, offset);
        const Floats row_mean = splat(*means), row_scale = splat(*scales), row_shift = splat(*shifts);
        for_each_vector<float>(args.columns, [&](size_t column, auto part) {
            const Floats mean = repeats ? row_mean : load(means + column, part);
            const Floats scale = repeats ? row_scale : load(scales + column, part);
            const Floats shift = repeats ? row_shift : load(shifts + column, part);
            store(dst + column, clamp(mul_add(shift, sub(load(src + column, part), mean), scale), low, high), part);
        });
    }
}

template <typename T>
ARMATURE_FLATTEN void normalize(const BatchNormalizationArgs &args)
{
    if (args.parameters_repeat) return normalize_rows<T, true>(args);
    normalize_rows<T, false>(args);
}

} // namespace

void list_batch_normalization_kernels(KernelList &list)
{
    offer(list,
          BatchNormalizationKernel{ARMATURE_KERNEL_NAME("batch_normalization_f32"), DataType::F32, normalize<float>});
    offer(list,
          BatchNormalizationKernel{ARMATURE_KERNEL_NAME("batch_normalization_f16"), DataType::F16, normalize<Float16>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
