#include "src/core/kernels/Softmax.h"

#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

/// `sweep(body)` calls `body(src, dst, part)` for each vector. Its lanes belong to `one_sequence`, or each to its own.
template <typename T, bool logarithm, bool one_sequence, typename Sweep>
ARMATURE_INLINE void normalize(float beta, Sweep sweep)
{
    // The pivot is the element with the largest product with beta, so that no exponent is positive.
    const Floats sign = splat(beta < 0.f ? -1.f : 1.f), factor = splat(beta);
    Floats pivot = splat(-infinity);
    sweep([&](const T *src, T *, auto part) {
        pivot = max(pivot, select(part, mul(load(src, part), sign), splat(-infinity)));
    });
    if constexpr (one_sequence) pivot = splat(max_of_lanes(pivot));
    pivot = mul(pivot, sign);

    Floats sum = splat(0.f);
    sweep([&](const T *src, [[maybe_unused]] T *dst, auto part) {
        const Floats term = exp_flushing(mul(sub(load(src, part), pivot), factor));
        if constexpr (!logarithm) store(dst, term, part);
        sum = add(sum, select(part, term, splat(0.f)));
    });
    if constexpr (one_sequence) sum = splat(sum_of_lanes(sum));

    if constexpr (logarithm) {
        const Floats shift = negate(log(sum));
        sweep([&](const T *src, T *dst, auto part) {
            store(dst, mul_add(shift, sub(load(src, part), pivot), factor), part);
        });
    } else {
        const Floats scale = div(splat(1.f), sum);
        sweep([&](const T *, T *dst, auto part) { store(dst, mul(load(dst, part), scale), part); });
    }
}

template <typename T, bool logarithm>
ARMATURE_FLATTEN void softmax(const SoftmaxArgs &given)
{
    const SoftmaxArgs args = given;
    const T *src = static_cast<const T *>(args.src);
    T *dst = static_cast<T *>(args.dst);
    if (args.columns == 1 && args.src_stride == ptrdiff_t(sizeof(T)) && args.dst_stride == args.src_stride) {
        return normalize<T, logarithm, true>(args.beta, [&](auto body) {
            for_each_vector<float>(args.length, [&](size_t i, auto part) { body(src + i, dst + i, part); });
        });
    }
    for_each_vector<float>(args.columns, [&](size_t column, auto part) {
        normalize<T, logarithm, false>(args.beta, [&](auto body) {
            for (ptrdiff_t i = 0; i < ptrdiff_t(args.length); ++i)
                body(at_bytes<T>(src + column, i * args.src_stride), at_bytes<T>(dst + column, i * args.dst_stride),
                     part);
        });
    });
}

} // namespace

void list_softmax_kernels(KernelList &list)
{
    offer(list, SoftmaxKernel{ARMATURE_KERNEL_NAME("softmax_f32"), DataType::F32, false, softmax<float, false>});
    offer(list, SoftmaxKernel{ARMATURE_KERNEL_NAME("log_softmax_f32"), DataType::F32, true, softmax<float, true>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
