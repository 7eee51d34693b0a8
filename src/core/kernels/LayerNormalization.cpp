#include "src/core/kernels/LayerNormalization.h"

#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

/// The mean of `term(element)`, with four sums in flight.
template <typename T, typename Term>
ARMATURE_INLINE float mean_of(const T *row, size_t count, Term term)
{
    const size_t width = lanes<float>();
    Floats a = splat(0.f), b = a, c = a, d = a;
    size_t left = count;
    for (; left >= 4 * width; left -= 4 * width, row += 4 * width) {
        a = add(a, term(load(row, Whole())));
        b = add(b, term(load(row + width, Whole())));
        c = add(c, term(load(row + 2 * width, Whole())));
        d = add(d, term(load(row + 3 * width, Whole())));
    }
    for_each_vector<float>(
        left, [&](size_t i, auto part) { a = add(a, select(part, term(load(row + i, part)), splat(0.f))); });
    return sum_of_lanes(add(add(a, b), add(c, d))) / float(count);
}

template <typename T>
ARMATURE_FLATTEN void normalize_layer(const LayerNormalizationArgs &given)
{
    const LayerNormalizationArgs args = given;
    const auto *src = static_cast<const T *>(args.src), *scale = static_cast<const T *>(args.scale),
               *shift = static_cast<const T *>(args.shift);
    // A pass for the variance alone spares it the cancellation that a large mean would cause.
    const float mean = mean_of(src, args.columns, [](Floats x) { return x; });
    const float variance = mean_of(src, args.columns, [mean](Floats x) {
        const Floats distance = sub(x, splat(mean));
        return mul(distance, distance);
    });
    const Floats factor = div(splat(1.f), sqrt(splat(variance + args.epsilon)));
    for_each_vector<float>(args.columns, [&](size_t i, auto part) {
        Floats x = mul(sub(load(src + i, part), splat(mean)), factor);
        if (scale) x = mul(x, load(scale + i, part));
        if (shift) x = add(x, load(shift + i, part));
        store(static_cast<T *>(args.dst) + i, x, part);
    });
}

} // namespace

void list_layer_normalization_kernels(KernelList &list)
{
    offer(list, LayerNormalizationKernel{ARMATURE_KERNEL_NAME("layer_normalization_f32"), DataType::F32,
                                         normalize_layer<float>});
    offer(list, LayerNormalizationKernel{ARMATURE_KERNEL_NAME("layer_normalization_f16"), DataType::F16,
                                         normalize_layer<Float16>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
