// Multiplying by one lane of a vector, which Arm has and x86 does not. It saves a load for all but one in a group of
// 16 bytes.
#pragma once

#include "src/core/simd/Simd.h"

namespace arm_compute::simd::ARMATURE_ISA {

#if defined(ARMATURE_ISA_SVE) || defined(ARMATURE_SCALABLE)
#define ARMATURE_BY_LANE

/// 16 bytes, repeated through the vector.
template <typename T>
ARMATURE_INLINE Vector<T> load_group(const T *source)
{
    return svld1rq(svptrue_b8(), source);
}

template <int Lane, typename V>
ARMATURE_INLINE V mul_add_lane(V sum, V a, V group)
{
    return svmla_lane(sum, a, group, Lane);
}

#elif defined(__aarch64__)
#define ARMATURE_BY_LANE

template <typename T>
ARMATURE_INLINE Vector<T> load_group(const T *source)
{
    return load(source);
}

template <int Lane>
ARMATURE_INLINE Floats mul_add_lane(Floats sum, Floats a, Floats group)
{
    return vfmaq_laneq_f32(sum, a, group, Lane);
}
#endif

} // namespace arm_compute::simd::ARMATURE_ISA
