#include "src/core/kernels/Unary.h"

#include "src/core/kernels/MapLoops.h"
#include "src/core/simd/DoubleMath.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace typed {
namespace {

using ops::UnaryKind;

/// `log`, for any float.
ARMATURE_INLINE Floats log_anywhere(Floats x)
{
    const Floats zero = splat(0.f);
    const Mask subnormal = less(x, splat(0x1p-126f));
    const Floats result =
        sub(log(select(subnormal, mul(x, splat(0x1p23f)), x)), select(subnormal, splat(15.942385f), zero));
    return select(less(zero, x), result, select(equal(x, zero), splat(-infinity), splat(__builtin_nanf(""))));
}

template <typename T>
ARMATURE_INLINE Of<T> inverse_root(Of<T> x)
{
#if defined(__aarch64__) && !defined(ARMATURE_SCALABLE)
    // A root and a quotient queue for one slow unit, so two of Newton's steps refine an estimate instead.
    if constexpr (std::is_same_v<T, float>) {
        const Floats estimate = vrsqrteq_f32(x), rough = mul(estimate, vrsqrtsq_f32(mul(x, estimate), estimate));
        const Floats fine = vfmaq_f32(rough, mul(rough, splat(0.5f)), vfmsq_f32(splat(1.f), mul(x, rough), rough));
        return select(is_number(fine), fine, estimate); // The estimate is exact for 0 and infinity.
    }
#endif
    return div(repeat<T>(1), sqrt(x));
}

/// Minimax fits of erf(x) / x below 1, and of log(erfc(x)) from there to 4, where erf(x) rounds to 1.
ARMATURE_INLINE Floats error_function(Floats x)
{
    const Floats one = splat(1.f), size = min(splat(4.f), abs(x));
    const Floats near = mul_add(size, size,
                                polynomial(mul(size, size), 0.12837917f, -0.37612626f, 0.11283579f, -0.026853347f,
                                           0.005187162f, -0.0007997853f, 7.806903e-05f));
    const Floats far = sub(one, exp_flushing(polynomial(sub(size, one), -1.8496056f, -2.6389642f, -0.8431501f,
                                                        -0.041365877f, 0.009647349f, -0.0016357052f, 0.00013296735f)));
    return times_sign<float>(select(less(size, one), near, far), x);
}

/// The functions that F32 arithmetic does well.
template <UnaryKind kind>
ARMATURE_INLINE Floats of_floats(Floats x, [[maybe_unused]] Floats a, [[maybe_unused]] Floats b)
{
    [[maybe_unused]] const Floats zero = splat(0.f), one = splat(1.f);
    if constexpr (kind == UnaryKind::Exp) return exp(x);
    if constexpr (kind == UnaryKind::Log) return log_anywhere(x);
    if constexpr (kind == UnaryKind::Erf) return error_function(x);
    if constexpr (kind == UnaryKind::HardSigmoid) return clamp(mul_add(b, a, x), zero, one);
    if constexpr (kind == UnaryKind::Selu) return mul(b, select(is_negative(x), mul(a, expm1(min(zero, x))), x));
    if constexpr (kind == UnaryKind::Celu) return select(is_negative(x), mul(a, expm1(div(min(zero, x), a))), x);
    if constexpr (kind == UnaryKind::ThresholdedRelu) return select(at_most(x, a), zero, x);
    if constexpr (kind == UnaryKind::Shrink)
        return select(less(x, negate(a)), add(x, b), select(at_most(x, a), zero, sub(x, b)));
    if constexpr (kind == UnaryKind::Softsign) {
        x = clamp(x, splat(-0x1p30f), splat(0x1p30f));
        return div(x, add(one, abs(x)));
    }
    if constexpr (kind == UnaryKind::Mish) {
        // tanh(log(1 + e)) is n / (n + 2).
        const Floats e = exp_flushing(min(splat(20.f), x)), n = mul(e, add(e, splat(2.f)));
        return mul(max(splat(-100.f), x), div(n, add(n, splat(2.f))));
    }
    if constexpr (kind == UnaryKind::GeluTanh) {
        // (1 + tanh(u)) / 2 is the logistic of 2 u. The exponential is never so small as to be a slow subnormal.
        x = max(splat(-20.f), x);
        const Floats bounded = min(splat(8.f), x);
        return div(x, add(one, exp(mul(bounded, polynomial(mul(bounded, bounded), -1.5957692f, -0.071354814f)))));
    }
}

/// The other functions of a float.
template <UnaryKind kind>
ARMATURE_INLINE Doubles by_way_of_doubles(Doubles x)
{
    [[maybe_unused]] const Doubles one = real(1), half = real(0.5), size = magnitude<double>(x);
    // Near 0 these formulas cancel, and their odd functions round to x.
    [[maybe_unused]] const auto odd = [&](Doubles value) {
        return select(less(size, real(0x1p-13)), x, times_sign<double>(value, x));
    };
    if constexpr (kind == UnaryKind::Sin) return float_wave(x, false);
    if constexpr (kind == UnaryKind::Cos) return float_wave(x, true);
    if constexpr (kind == UnaryKind::Tan) return div(float_wave(x, false), float_wave(x, true));
    if constexpr (kind == UnaryKind::Asin) return float_atan2(x, sqrt(sub(one, mul(x, x))));
    if constexpr (kind == UnaryKind::Acos) return float_atan2(sqrt(sub(one, mul(x, x))), x);
    if constexpr (kind == UnaryKind::Atan) return float_atan2(x, one);
    if constexpr (kind == UnaryKind::Sinh || kind == UnaryKind::Cosh) {
        const Doubles e = double_exp<float>(size), rising = mul(e, half), falling = div(half, e);
        return kind == UnaryKind::Sinh ? odd(sub(rising, falling)) : add(rising, falling);
    }
    if constexpr (kind == UnaryKind::Asinh) return odd(double_log<float>(add(size, sqrt(add(mul(x, x), one)))));
    if constexpr (kind == UnaryKind::Acosh) return double_log<float>(add(x, mul(sqrt(sub(x, one)), sqrt(add(x, one)))));
    if constexpr (kind == UnaryKind::Atanh)
        return odd(mul(half, double_log<float>(div(add(one, size), sub(one, size)))));
}

template <typename T, UnaryKind kind>
ARMATURE_INLINE auto of_numbers(Of<T> x)
{
    [[maybe_unused]] const Of<T> zero = repeat<T>(0), one = repeat<T>(1);
    if constexpr (kind == UnaryKind::Negate) return negate(x);
    if constexpr (kind == UnaryKind::Abs) return magnitude<T>(x);
    if constexpr (kind == UnaryKind::Sign) return select(less(zero, x), one, select(less(x, zero), negate(one), x));
    if constexpr (kind == UnaryKind::Round) return nearest<T>(x);
    if constexpr (kind == UnaryKind::Floor) return rounded_down<T>(x);
    if constexpr (kind == UnaryKind::Ceil) return negate(rounded_down<T>(negate(x)));
    if constexpr (kind == UnaryKind::Sqrt) return sqrt(x);
    if constexpr (kind == UnaryKind::Rsqrt) return inverse_root<T>(x);
    if constexpr (kind == UnaryKind::Reciprocal) return div(one, x);
    if constexpr (kind == UnaryKind::Exp) return double_exp<T>(x);
    if constexpr (kind == UnaryKind::Log) return double_log<T>(x);
    if constexpr (kind == UnaryKind::BitNot) return bit_xor(x, negate(one));
    if constexpr (kind == UnaryKind::IsNan) return is_nan(x);
    if constexpr (kind == UnaryKind::IsInf) return equal(magnitude<T>(x), repeat<T>(highest<T>));
    if constexpr (kind == UnaryKind::IsZero) return equal(x, zero);
    if constexpr (kind == UnaryKind::NonZero) return invert(equal(x, zero));
}

/// Looking first keeps the test, and the call that it guards, out of the loop.
ARMATURE_FLATTEN bool has_only_plain_angles(const MapArgs &args)
{
    const MapArgs::Operand &angles = args.operands[0];
    const auto is_large = [](Floats x) { return less(splat(largest_plain_angle), abs(x)); };
    auto large = is_large(splat(0.f));
    for (ptrdiff_t row = 0; row < ptrdiff_t(args.rows); ++row)
        for_each_vector<float>(angles.repeats ? 1 : args.columns, [&](size_t column, auto part) {
            large = either(large, is_large(load(at_bytes<float>(angles.data, row * angles.stride) + column, part)));
        });
    return !anywhere<float>(large);
}

template <typename T, UnaryKind kind>
void unary(const MapArgs &args)
{
    if constexpr (kind == UnaryKind::Sin || kind == UnaryKind::Cos) {
        if (has_only_plain_angles(args))
            return map<double, T, T>(args, [](T *dst, const T *x) {
                write_as<double>(dst, plain_wave(read_as<double>(x), kind == UnaryKind::Cos));
            });
    }
    if constexpr (kind >= UnaryKind::IsNan) {
        map<T, uint8_t, T>(args,
                           [](uint8_t *dst, const T *x) { write_booleans<T>(dst, of_numbers<T, kind>(read(x))); });
    } else if constexpr (kind >= UnaryKind::Sin && kind <= UnaryKind::Atanh) {
        map<double, T, T>(
            args, [](T *dst, const T *x) { write_as<double>(dst, by_way_of_doubles<kind>(read_as<double>(x))); });
    } else if constexpr (std::is_same_v<T, float> && kind >= UnaryKind::Exp) {
        map<T, T, T>(args, [a = args.a, b = args.b](T *dst, const T *x) {
            write(dst, of_floats<kind>(read(x), splat(a), splat(b)));
        });
    } else {
        map<T, T, T>(args, [](T *dst, const T *x) { write(dst, of_numbers<T, kind>(read(x))); });
    }
}

/// The kinds from `first` to `last`.
template <typename T, UnaryKind first, UnaryKind last>
ARMATURE_INLINE void offer_unary(KernelList &list, const char *name, DataType type)
{
    offer(list, UnaryKernel{name, type, first, unary<T, first>});
    if constexpr (first != last) offer_unary<T, static_cast<UnaryKind>(int(first) + 1), last>(list, name, type);
}

template <typename T, UnaryKind last>
ARMATURE_INLINE void offer_unary_type(KernelList &list, const char *name, DataType type)
{
    offer_unary<T, UnaryKind::Negate, last>(list, name, type);
    if constexpr (is_real<T>)
        offer_unary<T, UnaryKind::IsNan, UnaryKind::IsInf>(list, name, type);
    else
        offer_unary<T, UnaryKind::BitNot, UnaryKind::BitNot>(list, name, type);
    offer_unary<T, UnaryKind::IsZero, UnaryKind::NonZero>(list, name, type);
}

} // namespace
} // namespace typed

void list_unary_kernels(KernelList &list)
{
    using ops::UnaryKind, typed::offer_unary_type;
    offer_unary_type<float, UnaryKind::GeluTanh>(list, ARMATURE_KERNEL_NAME("unary_f32"), DataType::F32);
    offer_unary_type<double, UnaryKind::Log>(list, ARMATURE_KERNEL_NAME("unary_f64"), DataType::F64);
    offer_unary_type<int32_t, UnaryKind::Sign>(list, ARMATURE_KERNEL_NAME("unary_s32"), DataType::S32);
    offer_unary_type<int64_t, UnaryKind::Sign>(list, ARMATURE_KERNEL_NAME("unary_s64"), DataType::S64);
    offer_unary_type<uint64_t, UnaryKind::Sign>(list, ARMATURE_KERNEL_NAME("unary_u64"), DataType::U64);
    typed::offer_unary<uint8_t, UnaryKind::IsZero, UnaryKind::NonZero>(list, ARMATURE_KERNEL_NAME("unary_u8"),
                                                                       DataType::U8);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
