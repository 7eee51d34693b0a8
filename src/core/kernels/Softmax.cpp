#include "src/core/kernels/Softmax.h"

#include "src/core/kernels/Values.h"
#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

// `sweep(body)` calls `body(src, dst, part)` for each vector. Its lanes belong to `one_sequence`, or each to its own.

/// The largest product of an element and `sign`.
template <typename T, bool one_sequence, typename Sweep>
ARMATURE_INLINE Floats peak(Floats sign, Sweep sweep)
{
    Floats largest = splat(-infinity);
    sweep([&](const T *src, T *, auto part) {
        largest = max(largest, select(part, mul(load_value(src, part, Affine{1.f, 0}), sign), splat(-infinity)));
    });
    return one_sequence ? splat(max_of_lanes(largest)) : largest;
}

template <typename T, bool logarithm, bool one_sequence, typename Sweep>
ARMATURE_INLINE void normalize_floats(float beta, Sweep sweep)
{
    // The pivot is the element with the largest product with beta, so that no exponent is positive.
    const Floats sign = splat(beta < 0.f ? -1.f : 1.f), factor = splat(beta);
    const Floats pivot = mul(peak<T, one_sequence>(sign, sweep), sign);
    const auto term_at = [&](const T *src, auto part) {
        return exp_flushing(mul(sub(load(src, part), pivot), factor));
    };
    // F16 would round a kept term, so it works each one out twice.
    constexpr bool keeps_terms = !logarithm && sizeof(T) == sizeof(float);

    Floats sum = splat(0.f);
    sweep([&](const T *src, [[maybe_unused]] T *dst, auto part) {
        const Floats term = term_at(src, part);
        if constexpr (keeps_terms) store(dst, term, part);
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
        sweep([&](const T *src, T *dst, auto part) {
            store(dst, mul(keeps_terms ? load(dst, part) : term_at(src, part), scale), part);
        });
    }
}

/// Within 2e-5 for x >= 1, and the same on every ISA, since it fuses no multiply with an add.
ARMATURE_INLINE Floats repeatable_log(Floats x)
{
    const Ints n = shift_right<23>(sub(bits_of(x), bits_of(splat(0.70710678f))));
    const Floats fraction = from_bits(sub(bits_of(x), shift_left<23>(n))), one = splat(1.f);
    const Floats s = div(sub(fraction, one), add(fraction, one)), square = mul(s, s);
    const Floats series = add(splat(2.f), mul(square, add(splat(2.f / 3), mul(square, splat(2.f / 5)))));
    return add(mul(to_floats(n), splat(0.69314718f)), mul(s, series));
}

template <typename T, bool logarithm, bool one_sequence, typename Sweep>
ARMATURE_INLINE void normalize_levels(const SoftmaxArgs &args, Sweep sweep)
{
    const Floats sign = splat(args.beta < 0.f ? -1.f : 1.f), zero = splat(0.f),
                 top = peak<T, one_sequence>(sign, sweep);
    const auto distance_at = [&](const T *src, auto part) {
        return select(part, sub(top, mul(to_floats(load_ints(src, part)), sign)), zero);
    };
    const auto term_at = [&](const T *src, auto part) {
        return gather(args.exponentials, to_ints(distance_at(src, part)));
    };

    // Integers sum to the same in any order. Ten bits at a time, the longest sequence cannot overflow them.
    Ints high = splat(0), middle = high, low = high;
    sweep([&](const T *src, T *, auto part) {
        const Ints term = bits_of(select(part, from_bits(term_at(src, part)), zero)), digit = splat(1023);
        high = add(high, shift_right<20>(term));
        middle = add(middle, bit_and(shift_right<10>(term), digit));
        low = add(low, bit_and(term, digit));
    });
    const auto total = [](Ints digits, float unit) {
        return mul(to_floats(one_sequence ? splat(sum_of_ints(digits)) : digits), splat(unit));
    };
    const Floats sum = add(total(high, 0x1p-10f), add(total(middle, 0x1p-20f), total(low, 0x1p-30f)));

    if constexpr (logarithm) {
        const Floats shift = repeatable_log(sum), slope = negate(abs(splat(args.beta)));
        sweep([&](const T *src, T *dst, auto part) {
            store_level(dst, sub(mul(distance_at(src, part), slope), shift), part, args.dst_levels);
        });
    } else {
        const Floats scale = div(splat(0x1p-30f), sum);
        sweep([&](const T *src, T *dst, auto part) {
            store_level(dst, mul(to_floats(term_at(src, part)), scale), part, args.dst_levels);
        });
    }
}

template <typename T, bool logarithm, bool one_sequence, typename Sweep>
ARMATURE_INLINE void normalize(const SoftmaxArgs &args, Sweep sweep)
{
    if constexpr (Element<T>::is_integer)
        normalize_levels<T, logarithm, one_sequence>(args, sweep);
    else
        normalize_floats<T, logarithm, one_sequence>(args.beta, sweep);
}

template <typename T, bool logarithm>
ARMATURE_FLATTEN void softmax(const SoftmaxArgs &given)
{
    const SoftmaxArgs args = given;
    const T *src = static_cast<const T *>(args.src);
    T *dst = static_cast<T *>(args.dst);
    if (args.columns == 1 && args.src_stride == ptrdiff_t(sizeof(T)) && args.dst_stride == args.src_stride) {
        return normalize<T, logarithm, true>(args, [&](auto body) {
            for_each_vector<float>(args.length, [&](size_t i, auto part) { body(src + i, dst + i, part); });
        });
    }
    for_each_vector<float>(args.columns, [&](size_t column, auto part) {
        normalize<T, logarithm, false>(args, [&](auto body) {
            for (ptrdiff_t i = 0; i < ptrdiff_t(args.length); ++i)
                body(at_bytes<T>(src + column, i * args.src_stride), at_bytes<T>(dst + column, i * args.dst_stride),
                     part);
        });
    });
}

template <typename T>
ARMATURE_INLINE void offer_type(KernelList &list, const char *name, const char *log_name, DataType type)
{
    offer(list, SoftmaxKernel{name, type, false, softmax<T, false>});
    offer(list, SoftmaxKernel{log_name, type, true, softmax<T, true>});
}

} // namespace

void list_softmax_kernels(KernelList &list)
{
    offer_type<float>(list, ARMATURE_KERNEL_NAME("softmax_f32"), ARMATURE_KERNEL_NAME("log_softmax_f32"),
                      DataType::F32);
    offer_type<Float16>(list, ARMATURE_KERNEL_NAME("softmax_f16"), ARMATURE_KERNEL_NAME("log_softmax_f16"),
                        DataType::F16);
    offer_type<uint8_t>(list, ARMATURE_KERNEL_NAME("softmax_u8"), ARMATURE_KERNEL_NAME("log_softmax_u8"),
                        DataType::QASYMM8);
    offer_type<int8_t>(list, ARMATURE_KERNEL_NAME("softmax_s8"), ARMATURE_KERNEL_NAME("log_softmax_s8"),
                       DataType::QASYMM8_SIGNED);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
