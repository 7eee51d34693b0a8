// F16 arithmetic, for the ISAs that have it. Include Simd.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

using Half = float16_t;

#ifdef ARMATURE_SCALABLE
using Halves = svfloat16_t;

ARMATURE_INLINE Halves splat(Half value)
{
    return svdup_f16(value);
}
ARMATURE_INLINE Halves load(const Half *source, Part part = all())
{
    return svld1(part, address(source));
}
ARMATURE_INLINE void store(Half *target, Halves value, Part part = all())
{
    svst1(part, address(target), value);
}
ARMATURE_INLINE Halves add(Halves a, Halves b)
{
    return svadd_x(all(), a, b);
}
ARMATURE_INLINE Halves sub(Halves a, Halves b)
{
    return svsub_x(all(), a, b);
}
ARMATURE_INLINE Halves mul(Halves a, Halves b)
{
    return svmul_x(all(), a, b);
}
ARMATURE_INLINE Halves mul_add(Halves sum, Halves a, Halves b)
{
    return svmla_x(all(), sum, a, b);
}
ARMATURE_INLINE Halves max(Halves a, Halves b)
{
    return svmax_x(all(), b, a);
}
ARMATURE_INLINE Halves min(Halves a, Halves b)
{
    return svmin_x(all(), b, a);
}

/// Each gives half of the lanes, in an order that `narrow_lanes` undoes.
ARMATURE_INLINE Floats widen_first_lanes(Halves a)
{
    return svcvt_f32_x(all(), a);
}
ARMATURE_INLINE Floats widen_second_lanes(Halves a)
{
    return svcvt_f32_x(all(), svtrn2(a, a));
}
ARMATURE_INLINE Halves narrow_lanes(Floats first, Floats second)
{
    return svtrn1(svcvt_f16_x(all(), first), svcvt_f16_x(all(), second));
}
#else
using Halves = float16x8_t;

ARMATURE_INLINE Halves splat(Half value)
{
    return vdupq_n_f16(value);
}
ARMATURE_INLINE Halves load(const Half *source)
{
    return vld1q_f16(source);
}
ARMATURE_INLINE void store(Half *target, Halves value)
{
    vst1q_f16(target, value);
}

ARMATURE_INLINE Halves load(const Half *source, Part part)
{
    Halves value = splat(Half(0));
    ARMATURE_UNROLL
    for (size_t lane = 0; lane < 8; ++lane) {
        if (lane == part) break;
        value[lane] = source[lane];
    }
    return value;
}

ARMATURE_INLINE void store(Half *target, Halves value, Part part)
{
    if (part == 8) return store(target, value);
    float16x4_t rest = vget_low_f16(value);
    if (part & 4) vst1_f16(target, rest), rest = vget_high_f16(value), target += 4;
    if (part & 2) target[0] = rest[0], target[1] = rest[1], rest = vext_f16(rest, rest, 2), target += 2;
    if (part & 1) target[0] = rest[0];
}

ARMATURE_INLINE Halves add(Halves a, Halves b)
{
    return vaddq_f16(a, b);
}
ARMATURE_INLINE Halves sub(Halves a, Halves b)
{
    return vsubq_f16(a, b);
}
ARMATURE_INLINE Halves mul(Halves a, Halves b)
{
    return vmulq_f16(a, b);
}
ARMATURE_INLINE Halves mul_add(Halves sum, Halves a, Halves b)
{
    return vfmaq_f16(sum, a, b);
}
ARMATURE_INLINE Halves max(Halves a, Halves b)
{
    return vmaxq_f16(a, b);
}
ARMATURE_INLINE Halves min(Halves a, Halves b)
{
    return vminq_f16(a, b);
}

ARMATURE_INLINE Floats widen_first_lanes(Halves a)
{
    return vcvt_f32_f16(vget_low_f16(a));
}
ARMATURE_INLINE Floats widen_second_lanes(Halves a)
{
    return vcvt_high_f32_f16(a);
}
ARMATURE_INLINE Halves narrow_lanes(Floats first, Floats second)
{
    return vcvt_high_f16_f32(vcvt_f16_f32(first), second);
}
#endif

} // namespace arm_compute::simd::ARMATURE_ISA
