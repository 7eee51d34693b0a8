// Include Quantized.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

using Bytes = svint8_t;

ARMATURE_INLINE Ints load_widened(const int8_t *source)
{
    return svld1sb_s32(all(), address(source));
}

#ifdef __ARM_FEATURE_SVE2
ARMATURE_INLINE Ints saturating_shift_left(Ints a, Ints bits)
{
    return svqshl_x(all(), a, bits);
}
ARMATURE_INLINE Ints rescale(Ints a, Ints multiplier, Ints exponent)
{
    return svrshl_x(all(), svqdmulh(a, multiplier), exponent);
}
#else
ARMATURE_INLINE Ints saturating_shift_left(Ints a, Ints bits)
{
    const Ints limit = svasr_x(all(), splat(int32_t(INT32_MAX)), svreinterpret_u32(bits));
    return svlsl_x(all(), svmax_x(all(), svmin_x(all(), a, limit), svneg_x(all(), limit)), svreinterpret_u32(bits));
}

ARMATURE_INLINE Ints rescale(Ints a, Ints multiplier, Ints exponent)
{
    const svuint32_t shift = svreinterpret_u32(svnot_x(all(), exponent));
    const Ints half = svlsl_x(all(), splat(int32_t(1)), svsub_x(all(), shift, 1));
    return svasr_x(all(), add(svmulh_x(all(), a, multiplier), half), shift);
}
#endif

ARMATURE_INLINE Bytes narrow(Ints a, Ints b, Ints c, Ints d, Narrowing to)
{
    const auto low = int16_t(to.min - to.zero_point), high = int16_t(to.max - to.zero_point);
    const auto levels = [&](Ints first, Ints second) __attribute__((always_inline))
    {
#ifdef __ARM_FEATURE_SVE2
        const svint16_t packed = svuzp1(svqxtnb(first), svqxtnb(second));
        return svreinterpret_s8(svmin_x(all(), svmax_x(all(), packed, low), high));
#else
        first = svmin_x(all(), svmax_x(all(), first, low), high),
        second = svmin_x(all(), svmax_x(all(), second, low), high);
        return svreinterpret_s8(svuzp1(svreinterpret_s16(first), svreinterpret_s16(second)));
#endif
    };
    return svadd_x(all(), svuzp1(levels(a, b), levels(c, d)), int8_t(to.zero_point + (to.is_unsigned ? 128 : 0)));
}

ARMATURE_INLINE Bytes second_half(Bytes a)
{
    return svsplice(svnot_z(all(), first_lanes<int8_t>(svcnth())), a, a);
}
ARMATURE_INLINE void store_bytes(int8_t *target, Bytes value, size_t count)
{
    svst1(first_lanes<int8_t>(count), address(target), value);
}

} // namespace arm_compute::simd::ARMATURE_ISA
