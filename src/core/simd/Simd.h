// The vector layer of the ISA that this file is being compiled for.
//
// SVE vectors cannot be members or array elements, so a layer is free functions over raw types, and `lanes` is not
// always a constant. Each layer provides the same names; Portable.h and FixedWidth.h say what they mean.
#pragma once

#include <cstddef>
#include <cstdint>

#define ARMATURE_INLINE inline __attribute__((always_inline))
/// On a kernel: inlines its lambdas too, so that what they capture stays in registers.
#define ARMATURE_FLATTEN __attribute__((flatten))
/// Before a loop with constant bounds whose index picks registers.
#define ARMATURE_UNROLL _Pragma("GCC unroll 64")

namespace arm_compute::simd::ARMATURE_ISA {
/// Stands in for a `Part` where every lane is wanted, so that one template serves the body and the tail of a loop.
struct Whole {};
} // namespace arm_compute::simd::ARMATURE_ISA

// NEON's files see the SVE macro too when `arch` promises SVE, so the ISA's name decides.
#if defined(ARMATURE_ISA_SVE) || defined(ARMATURE_ISA_SVE2) || defined(ARMATURE_ISA_SVE_BF16) ||                       \
    defined(ARMATURE_ISA_SVE_I8MM)
#define ARMATURE_SCALABLE
#endif

#if defined(ARMATURE_ISA_PORTABLE)
#include "src/core/simd/Portable.h"
#elif defined(__AVX512F__) && !defined(ARMATURE_ISA_AVX2)
#include "src/core/simd/Avx512.h"
#elif defined(__AVX2__)
#include "src/core/simd/Avx2.h"
#elif defined(ARMATURE_SCALABLE)
#include "src/core/simd/Sve.h"
#else
#include "src/core/simd/Neon.h"
#endif

#ifndef ARMATURE_VECTORS // Only a scalable layer has its own.
#include "src/core/simd/FixedWidth.h"

/// Declares `count` vectors of `T` (at most 32), to be indexed by constants and kept in registers.
#define ARMATURE_VECTORS(T, name, count) Vector<T> name[count]
#endif

#if defined(ARMATURE_SCALABLE) || defined(ARMATURE_ISA_NEON_FP16)
#include "src/core/simd/Halves.h"
#endif

namespace arm_compute::simd::ARMATURE_ISA {

template <typename T>
using Vector = decltype(splat(T()));

template <typename T>
ARMATURE_INLINE Vector<T> load(const T *source, Whole)
{
    return load(source);
}

template <typename T>
ARMATURE_INLINE void store(T *target, Vector<T> value, Whole)
{
    store(target, value);
}

ARMATURE_INLINE Floats select(Whole, Floats inside, Floats)
{
    return inside;
}

/// Calls `body(index, part)` for each vector of `count` elements, where `part` goes to `load` and `store`.
template <typename T, typename Body>
ARMATURE_INLINE void for_each_vector(size_t count, Body body)
{
    size_t index = 0;
    for (; index + lanes<T>() <= count; index += lanes<T>()) body(index, Whole());
    if (index < count) body(index, first_lanes<T>(count - index));
}

// The standard library's inline functions would be shared between ISAs, so kernels use these.
template <typename T>
ARMATURE_INLINE constexpr T smaller(T a, T b)
{
    return a < b ? a : b;
}

template <typename T>
ARMATURE_INLINE constexpr T larger(T a, T b)
{
    return a < b ? b : a;
}

template <typename T>
ARMATURE_INLINE const T *at_bytes(const void *base, ptrdiff_t offset)
{
    return reinterpret_cast<const T *>(static_cast<const char *>(base) + offset);
}

template <typename T>
ARMATURE_INLINE T *at_bytes(void *base, ptrdiff_t offset)
{
    return reinterpret_cast<T *>(static_cast<char *>(base) + offset);
}

} // namespace arm_compute::simd::ARMATURE_ISA

namespace arm_compute::kernels::ARMATURE_ISA {
using namespace simd::ARMATURE_ISA;
}
