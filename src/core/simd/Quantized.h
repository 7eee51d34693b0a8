// The vector layer's part in 8-bit work: 32-bit sums in, requantized bytes out. The fixed-width and scalable halves
// provide the same names; the plain C++ ones say what they mean.
#pragma once

#include "src/core/Narrowing.h"
#include "src/core/simd/Simd.h"

namespace arm_compute::simd::ARMATURE_ISA {

using kernels::Narrowing;

ARMATURE_INLINE Ints load(const int32_t *source, Whole = {})
{
    return bits_of(load(at_bytes<float>(source, 0)));
}
ARMATURE_INLINE Ints load(const int32_t *source, Part part)
{
    return bits_of(load(at_bytes<float>(source, 0), part));
}
ARMATURE_INLINE void store(int32_t *target, Ints value, Whole = {})
{
    store(at_bytes<float>(target, 0), from_bits(value));
}
ARMATURE_INLINE void store(int32_t *target, Ints value, Part part)
{
    store(at_bytes<float>(target, 0), from_bits(value), part);
}

/// Repeats four bytes that need not be aligned.
ARMATURE_INLINE Ints splat_bytes(const void *source)
{
    int32_t value;
    __builtin_memcpy(&value, source, sizeof value);
    return splat(value);
}

} // namespace arm_compute::simd::ARMATURE_ISA

#if defined(ARMATURE_ISA_PORTABLE)
#include "src/core/simd/QuantizedPortable.h"
#elif defined(__AVX2__)
#include "src/core/simd/QuantizedX86.h"
#elif defined(ARMATURE_SCALABLE)
#include "src/core/simd/QuantizedSve.h"
#else
#include "src/core/simd/QuantizedNeon.h"
#endif
