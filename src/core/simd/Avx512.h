// The vector layer for AVX-512. Include Simd.h instead.
#pragma once

// GCC 12 warns about the deliberately undefined vectors inside its own intrinsics.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop

namespace arm_compute::simd::ARMATURE_ISA {

using Floats = __m512;
using Part = __mmask16;

constexpr size_t register_count = 32;

template <typename T>
ARMATURE_INLINE constexpr size_t lanes()
{
    return 64 / sizeof(T);
}

template <typename T>
ARMATURE_INLINE Part first_lanes(size_t count)
{
    static_assert(sizeof(T) == 4);
    return Part((1u << count) - 1);
}

ARMATURE_INLINE Floats splat(float value)
{
    return _mm512_set1_ps(value);
}
ARMATURE_INLINE Floats load(const float *source)
{
    return _mm512_loadu_ps(source);
}
ARMATURE_INLINE Floats load(const float *source, Part part)
{
    return _mm512_maskz_loadu_ps(part, source);
}
ARMATURE_INLINE void store(float *target, Floats value)
{
    _mm512_storeu_ps(target, value);
}
ARMATURE_INLINE void store(float *target, Floats value, Part part)
{
    _mm512_mask_storeu_ps(target, part, value);
}

ARMATURE_INLINE Floats add(Floats a, Floats b)
{
    return _mm512_add_ps(a, b);
}
ARMATURE_INLINE Floats sub(Floats a, Floats b)
{
    return _mm512_sub_ps(a, b);
}
ARMATURE_INLINE Floats mul(Floats a, Floats b)
{
    return _mm512_mul_ps(a, b);
}
ARMATURE_INLINE Floats mul_add(Floats sum, Floats a, Floats b)
{
    return _mm512_fmadd_ps(a, b, sum);
}
ARMATURE_INLINE Floats max(Floats a, Floats b)
{
    return _mm512_max_ps(a, b);
}
ARMATURE_INLINE Floats min(Floats a, Floats b)
{
    return _mm512_min_ps(a, b);
}

ARMATURE_INLINE Floats sqrt(Floats a)
{
    return _mm512_sqrt_ps(a);
}
ARMATURE_INLINE Floats select(Part part, Floats inside, Floats outside)
{
    return _mm512_mask_blend_ps(part, outside, inside);
}

ARMATURE_INLINE float sum_of_lanes(Floats a)
{
    return _mm512_reduce_add_ps(a);
}
ARMATURE_INLINE float max_of_lanes(Floats a)
{
    return _mm512_reduce_max_ps(a);
}

} // namespace arm_compute::simd::ARMATURE_ISA
