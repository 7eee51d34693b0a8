// Elementary functions, written once over the vector layer. Each passes NaN on, and none relies on `mul_add` being
// fused. The polynomials are minimax fits, with the coefficients rounded to float one at a time from the lowest.
#pragma once

#include "src/core/simd/Simd.h"

namespace arm_compute::simd::ARMATURE_ISA {

constexpr float infinity = __builtin_inff();
/// ln 2 in two parts. The first is short enough for its product with any exponent to be exact.
constexpr float ln2_high = 0.693145751953125f, ln2_low = 1.42860682e-6f;

/// Passes a NaN in `x` on.
template <typename V>
ARMATURE_INLINE V clamp(V x, V low, V high)
{
    return min(high, max(low, x));
}

ARMATURE_INLINE Mask is_negative(Floats x)
{
    return less(x, splat(0.f));
}

/// Horner's rule. The constant term comes first.
template <typename... Higher>
ARMATURE_INLINE Floats polynomial([[maybe_unused]] Floats x, float constant, Higher... higher)
{
    if constexpr (sizeof...(higher) == 0)
        return splat(constant);
    else
        return mul_add(splat(constant), x, polynomial(x, higher...));
}

/// `n` is from -126 to 127.
ARMATURE_INLINE Floats power_of_two(Ints n)
{
    return from_bits(shift_left<23>(add(n, splat(127))));
}

/// The n that brings x - n ln 2 closest to zero.
ARMATURE_INLINE Ints nearest_exponent(Floats x)
{
    const Floats rounder = splat(0x1.8p23f); // A sum with this has its integer part in its lowest bits.
    return sub(bits_of(mul_add(rounder, x, splat(1.44269504f))), bits_of(rounder));
}

/// exp(x + correction) / 2^n - 1, where n is the `nearest_exponent` of the sum.
ARMATURE_INLINE Floats exp_fraction(Floats x, Floats correction, Ints n)
{
    const Floats whole = to_floats(n);
    const Floats r = add(mul_add(x, whole, splat(-ln2_high)), mul_add(correction, whole, splat(-ln2_low)));
    return mul_add(r, mul(r, r), polynomial(r, 0.49999997f, 0.16666546f, 0.041667435f, 0.008366259f, 0.0013870646f));
}

/// Below this, exp(x) is under 2^-245.
constexpr float lowest_exp_argument = -170.f;

/// factor * exp(x + correction), for a sum from `lowest_exp_argument` to its opposite. The product is accurate even
/// where the exponential alone would underflow, since the power of two is applied in halves.
ARMATURE_INLINE Floats scaled_exp(Floats factor, Floats x, Floats correction)
{
    const Ints n = nearest_exponent(add(x, correction));
    const Ints half = shift_right<1>(n);
    const Floats scaled = mul(factor, power_of_two(half));
    return mul(mul_add(scaled, scaled, exp_fraction(x, correction, n)), power_of_two(sub(n, half)));
}

/// Adding this changes nothing, not even a zero's sign, so the compiler drops the addition.
ARMATURE_INLINE Floats no_correction()
{
    return splat(-0.f);
}

ARMATURE_INLINE Floats exp(Floats x)
{
    return scaled_exp(splat(1.f), clamp(x, splat(lowest_exp_argument), splat(-lowest_exp_argument)), no_correction());
}

/// exp(x) for x <= 0, but zero from -87 down: subnormal results are slow on many CPUs.
ARMATURE_INLINE Floats exp_flushing(Floats x)
{
    const Floats limit = splat(-87.f), bounded = max(limit, x);
    const Ints n = nearest_exponent(bounded);
    const Floats power = power_of_two(n);
    return select(less(x, limit), splat(0.f), mul(power, add(splat(1.f), exp_fraction(bounded, no_correction(), n))));
}

/// exp(x) - 1, for x <= 0.
ARMATURE_INLINE Floats expm1(Floats x)
{
    x = max(splat(-20.f), x);
    const Ints n = nearest_exponent(x);
    const Floats power = power_of_two(n);
    return mul_add(sub(power, splat(1.f)), power, exp_fraction(x, no_correction(), n));
}

/// log(1 + x), for x from -0.5 to 1. With s = x / (2 + x) it is 2 atanh(s), and 2 s is x - s x.
ARMATURE_INLINE Floats log1p(Floats x)
{
    const Floats s = div(x, add(x, splat(2.f))), square = mul(s, s);
    return mul_add(x, s,
                   mul_add(negate(x), square, polynomial(square, 0.6666641f, 0.40021735f, 0.2799863f, 0.280267f)));
}

/// For a positive normal x, infinity or NaN.
ARMATURE_INLINE Floats log(Floats x)
{
    const Ints n = shift_right<23>(sub(bits_of(x), bits_of(splat(0.70710678f))));
    const Floats fraction = sub(from_bits(sub(bits_of(x), shift_left<23>(n))), splat(1.f));
    const Floats whole = to_floats(n);
    const Floats result = mul_add(mul_add(log1p(fraction), whole, splat(ln2_low)), whole, splat(ln2_high));
    return select(less(x, splat(infinity)), result, x);
}

ARMATURE_INLINE Floats tanh(Floats x)
{
    const Floats e = expm1(mul(abs(x), splat(-2.f)));
    const Floats magnitude = abs(div(e, add(e, splat(2.f))));
    return from_bits(bit_or(bits_of(magnitude), bit_and(bits_of(x), splat(INT32_MIN))));
}

/// factor / (1 + exp(-x)). It is zero for an x far below zero, even if the factor is infinite.
ARMATURE_INLINE Floats scaled_logistic(Floats factor, Floats x)
{
    const Floats limit = splat(lowest_exp_argument), falling = max(limit, negate(abs(x)));
    const Floats small = scaled_exp(select(less(x, limit), splat(0.f), factor), falling, no_correction());
    const Floats denominator = add(splat(1.f), scaled_exp(splat(1.f), falling, no_correction()));
    return div(select(is_negative(x), small, factor), denominator);
}

/// z erfc(z / sqrt 2) / 2 for z >= 0: z times the tail of the normal distribution beyond it.
ARMATURE_INLINE Floats scaled_normal_tail(Floats z)
{
    z = min(splat(15.f), z);
    // 4z / (z + 3) rather than z / (z + 3), which Armv7 would flush to zero for some z whose result is normal.
    const Floats u = div(z, mul_add(splat(0.75f), splat(0.25f), z));
    const Floats factor =
        mul(u, polynomial(u, 0.375f, -0.13065477f, 0.01670089f, 0.00081960234f, -0.00027327635f, -9.265404e-06f,
                          -9.197189e-06f, 4.929555e-06f, -6.4932874e-07f, 2.5114588e-08f));
    // The exponential would magnify the rounding of z * z, whereas the square of z's leading 12 bits is exact.
    const Floats leading = from_bits(bit_and(bits_of(z), splat(-4096))), half = splat(-0.5f);
    return scaled_exp(factor, mul(mul(leading, half), leading), mul(mul(sub(z, leading), half), add(z, leading)));
}

} // namespace arm_compute::simd::ARMATURE_ISA
