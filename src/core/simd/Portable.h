// The vector layer in the compiler's generic vectors, for CPUs that no other layer serves. Include Simd.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

using Floats = float __attribute__((vector_size(16)));
/// The first few lanes of a vector.
using Part = size_t;

constexpr size_t register_count = 16;

template <typename T>
ARMATURE_INLINE constexpr size_t lanes()
{
    return 16 / sizeof(T);
}

/// `count` is from 1 to `lanes<T>()`.
template <typename T>
ARMATURE_INLINE Part first_lanes(size_t count)
{
    return count;
}

ARMATURE_INLINE Floats splat(float value)
{
    return Floats{value, value, value, value};
}

ARMATURE_INLINE Floats load(const float *source)
{
    Floats value;
    __builtin_memcpy(&value, source, sizeof value);
    return value;
}

ARMATURE_INLINE void store(float *target, Floats value)
{
    __builtin_memcpy(target, &value, sizeof value);
}

/// Touches no memory outside `part`; the other lanes are zero.
ARMATURE_INLINE Floats load(const float *source, Part part)
{
    return Floats{source[0], part > 1 ? source[1] : 0.f, part > 2 ? source[2] : 0.f, part > 3 ? source[3] : 0.f};
}

ARMATURE_INLINE void store(float *target, Floats value, Part part)
{
    ARMATURE_UNROLL
    for (size_t lane = 0; lane < 4; ++lane)
        if (lane < part) target[lane] = value[lane];
}

ARMATURE_INLINE Floats add(Floats a, Floats b)
{
    return a + b;
}
ARMATURE_INLINE Floats sub(Floats a, Floats b)
{
    return a - b;
}
ARMATURE_INLINE Floats mul(Floats a, Floats b)
{
    return a * b;
}
/// sum + a * b, in one rounding where the ISA can.
ARMATURE_INLINE Floats mul_add(Floats sum, Floats a, Floats b)
{
    return sum + a * b;
}
/// A NaN in `b` is passed on; one in `a` may be lost.
ARMATURE_INLINE Floats max(Floats a, Floats b)
{
    return a > b ? a : b;
}
ARMATURE_INLINE Floats min(Floats a, Floats b)
{
    return a < b ? a : b;
}

ARMATURE_INLINE Floats sqrt(Floats a)
{
    return Floats{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
}

/// `inside` in the lanes of `part`, and `outside` in the others.
ARMATURE_INLINE Floats select(Part part, Floats inside, Floats outside)
{
    return Floats{0, 1, 2, 3} < splat(float(part)) ? inside : outside;
}

ARMATURE_INLINE float sum_of_lanes(Floats a)
{
    return (a[0] + a[1]) + (a[2] + a[3]);
}
ARMATURE_INLINE float max_of_lanes(Floats a)
{
    const Floats pairs = max(a, Floats{a[2], a[3], a[0], a[1]});
    return pairs[0] > pairs[1] ? pairs[0] : pairs[1];
}

} // namespace arm_compute::simd::ARMATURE_ISA
