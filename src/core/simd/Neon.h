// The vector layer for NEON. Include Simd.h instead.
#pragma once

#include <arm_neon.h>

namespace arm_compute::simd::ARMATURE_ISA {

using Floats = float32x4_t;
using Part = size_t;

#ifdef __aarch64__
constexpr size_t register_count = 32;
#else
constexpr size_t register_count = 16;
#endif

template <typename T>
ARMATURE_INLINE constexpr size_t lanes()
{
    return 16 / sizeof(T);
}

template <typename T>
ARMATURE_INLINE Part first_lanes(size_t count)
{
    return count;
}

ARMATURE_INLINE Floats splat(float value)
{
    return vdupq_n_f32(value);
}
ARMATURE_INLINE Floats load(const float *source)
{
    return vld1q_f32(source);
}
ARMATURE_INLINE void store(float *target, Floats value)
{
    vst1q_f32(target, value);
}

ARMATURE_INLINE Floats load(const float *source, Part part)
{
    if (part == 4) return load(source);
    if (part == 1) return vld1q_lane_f32(source, splat(0.f), 0);
    const Floats pair = vcombine_f32(vld1_f32(source), vdup_n_f32(0.f));
    return part == 2 ? pair : vld1q_lane_f32(source + 2, pair, 2);
}

ARMATURE_INLINE void store(float *target, Floats value, Part part)
{
    if (part == 4) return store(target, value);
    if (part == 1) return vst1q_lane_f32(target, value, 0);
    vst1_f32(target, vget_low_f32(value));
    if (part == 3) vst1q_lane_f32(target + 2, value, 2);
}

ARMATURE_INLINE Floats add(Floats a, Floats b)
{
    return vaddq_f32(a, b);
}
ARMATURE_INLINE Floats sub(Floats a, Floats b)
{
    return vsubq_f32(a, b);
}
ARMATURE_INLINE Floats mul(Floats a, Floats b)
{
    return vmulq_f32(a, b);
}
ARMATURE_INLINE Floats mul_add(Floats sum, Floats a, Floats b)
{
#ifdef __aarch64__
    return vfmaq_f32(sum, a, b);
#else
    return vmlaq_f32(sum, a, b); // The fused form is not part of every Armv7 core.
#endif
}
ARMATURE_INLINE Floats max(Floats a, Floats b)
{
    return vmaxq_f32(a, b);
}
ARMATURE_INLINE Floats min(Floats a, Floats b)
{
    return vminq_f32(a, b);
}

ARMATURE_INLINE Floats select(Part part, Floats inside, Floats outside)
{
    return vbslq_f32(vcltq_u32(uint32x4_t{0, 1, 2, 3}, vdupq_n_u32(uint32_t(part))), inside, outside);
}

#ifdef __aarch64__
ARMATURE_INLINE Floats sqrt(Floats a)
{
    return vsqrtq_f32(a);
}
ARMATURE_INLINE float sum_of_lanes(Floats a)
{
    return vaddvq_f32(a);
}
ARMATURE_INLINE float max_of_lanes(Floats a)
{
    return vmaxvq_f32(a);
}
#else
/// Armv7's vectors have only estimates of roots and quotients, so these go through its exact scalar unit.
ARMATURE_INLINE Floats sqrt(Floats a)
{
    return Floats{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
}
ARMATURE_INLINE float sum_of_lanes(Floats a)
{
    const float32x2_t pairs = vpadd_f32(vget_low_f32(a), vget_high_f32(a));
    return vget_lane_f32(vpadd_f32(pairs, pairs), 0);
}
ARMATURE_INLINE float max_of_lanes(Floats a)
{
    const float32x2_t pairs = vpmax_f32(vget_low_f32(a), vget_high_f32(a));
    return vget_lane_f32(vpmax_f32(pairs, pairs), 0);
}
#endif

} // namespace arm_compute::simd::ARMATURE_ISA
