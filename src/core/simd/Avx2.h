// The vector layer for AVX2 with FMA. Include Simd.h instead.
#pragma once

#include <immintrin.h>

namespace arm_compute::simd::ARMATURE_ISA {

using Floats = __m256;
using Part = __m256i;

constexpr size_t register_count = 16;

template <typename T>
ARMATURE_INLINE constexpr size_t lanes()
{
    return 32 / sizeof(T);
}

template <typename T>
ARMATURE_INLINE Part first_lanes(size_t count)
{
    static_assert(sizeof(T) == 4);
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(int(count)), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

ARMATURE_INLINE Floats splat(float value)
{
    return _mm256_set1_ps(value);
}
ARMATURE_INLINE Floats load(const float *source)
{
    return _mm256_loadu_ps(source);
}
ARMATURE_INLINE Floats load(const float *source, Part part)
{
    return _mm256_maskload_ps(source, part);
}
ARMATURE_INLINE void store(float *target, Floats value)
{
    _mm256_storeu_ps(target, value);
}
ARMATURE_INLINE void store(float *target, Floats value, Part part)
{
    _mm256_maskstore_ps(target, part, value);
}

ARMATURE_INLINE Floats add(Floats a, Floats b)
{
    return _mm256_add_ps(a, b);
}
ARMATURE_INLINE Floats sub(Floats a, Floats b)
{
    return _mm256_sub_ps(a, b);
}
ARMATURE_INLINE Floats mul(Floats a, Floats b)
{
    return _mm256_mul_ps(a, b);
}
ARMATURE_INLINE Floats mul_add(Floats sum, Floats a, Floats b)
{
    return _mm256_fmadd_ps(a, b, sum);
}
ARMATURE_INLINE Floats max(Floats a, Floats b)
{
    return _mm256_max_ps(a, b);
}
ARMATURE_INLINE Floats min(Floats a, Floats b)
{
    return _mm256_min_ps(a, b);
}

ARMATURE_INLINE Floats sqrt(Floats a)
{
    return _mm256_sqrt_ps(a);
}
ARMATURE_INLINE Floats select(Part part, Floats inside, Floats outside)
{
    return _mm256_blendv_ps(outside, inside, _mm256_castsi256_ps(part));
}

ARMATURE_INLINE float sum_of_lanes(Floats a)
{
    a = add(a, _mm256_permute2f128_ps(a, a, 1));
    a = add(a, _mm256_permute_ps(a, 0x4e));
    return a[0] + a[1];
}
ARMATURE_INLINE float max_of_lanes(Floats a)
{
    a = max(a, _mm256_permute2f128_ps(a, a, 1));
    a = max(a, _mm256_permute_ps(a, 0x4e));
    return a[0] > a[1] ? a[0] : a[1];
}

} // namespace arm_compute::simd::ARMATURE_ISA
