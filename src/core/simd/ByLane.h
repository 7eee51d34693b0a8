// Multiplying by one lane of a vector, which Arm has and x86 does not. It saves a load for all but one in a group of
// 16 bytes.
#pragma once

#include "src/core/simd/Quantized.h"

namespace arm_compute::simd::ARMATURE_ISA {

/// 16 bytes, repeated through the vector.
template <typename T>
ARMATURE_INLINE Vector<T> load_group(const T *source)
{
#ifdef ARMATURE_SCALABLE
    return svld1rq(all(), source);
#else
    return load(source);
#endif
}

#if defined(ARMATURE_SCALABLE)
constexpr bool has_lane_multiply = true;

template <int Lane, typename V>
ARMATURE_INLINE V mul_add_lane(V sum, V a, V group)
{
    return svmla_lane(sum, a, group, Lane);
}

#elif defined(__aarch64__)
constexpr bool has_lane_multiply = true;

template <int Lane>
ARMATURE_INLINE Floats mul_add_lane(Floats sum, Floats a, Floats group)
{
    return vfmaq_laneq_f32(sum, a, group, Lane);
}

#ifdef ARMATURE_ISA_NEON_FP16
template <int Lane>
ARMATURE_INLINE Halves mul_add_lane(Halves sum, Halves a, Halves group)
{
    // GCC turns the intrinsic into a broadcast and a plain multiply-add, which takes a quarter longer.
    asm("fmla %0.8h, %1.8h, %2.h[%3]" : "+w"(sum) : "w"(a), "x"(group), "i"(Lane));
    return sum;
}
#endif

#elif defined(__arm__)
constexpr bool has_lane_multiply = true;

template <int Lane>
ARMATURE_INLINE Floats mul_add_lane(Floats sum, Floats a, Floats group)
{
    return vmlaq_lane_f32(sum, a, Lane < 2 ? vget_low_f32(group) : vget_high_f32(group), Lane % 2);
}

#else
constexpr bool has_lane_multiply = false;

template <int Lane, typename V>
V mul_add_lane(V sum, V a, V group) = delete;
#endif

} // namespace arm_compute::simd::ARMATURE_ISA
