// Small aids for writing hot loops.
#pragma once

#include "src/core/simd/Simd.h"

/// After a lambda's parameters: vectors stay in registers only if it is inlined.
#define ARMATURE_LAMBDA __attribute__((always_inline))

namespace arm_compute::kernels::ARMATURE_ISA {

/// Hides where a pointer or index came from. The compiler would otherwise give each access of an unrolled loop an
/// induction variable of its own, and run out of registers.
template <typename T>
ARMATURE_INLINE void keep_in_register(T &value)
{
    asm("" : "+r"(value));
}

/// Clamps `Count` vectors. An infinite bound costs one branch instead of an instruction for each vector.
template <typename T, size_t Count, typename Vectors>
ARMATURE_INLINE void clamp_all(Vectors &values, float low, float high)
{
    if (low > -__builtin_inff()) {
        ARMATURE_UNROLL
        for (size_t i = 0; i < Count; ++i) values[i] = max(splat(T(low)), values[i]);
    }
    if (high < __builtin_inff()) {
        ARMATURE_UNROLL
        for (size_t i = 0; i < Count; ++i) values[i] = min(splat(T(high)), values[i]);
    }
}

} // namespace arm_compute::kernels::ARMATURE_ISA
