// Loads and stores of elements narrower than 32 bits, one for each lane of `Floats` or `Ints`, and work on whole
// vectors of bytes. Each layer provides the same names; the plain C++ ones say what they mean.
#pragma once

#include "src/core/simd/Quantized.h"

namespace arm_compute::simd::ARMATURE_ISA {

/// 16-bit floats as they lie in memory. They are loaded as `Floats`, and rounded to nearest even when stored.
/// Vector loads and stores see them as integers, hence `may_alias`.
enum class __attribute__((may_alias)) Float16 : uint16_t {};
enum class __attribute__((may_alias)) Bfloat16 : uint16_t {};

/// The most that a vector can hold, on any CPU that runs this layer.
#ifdef ARMATURE_SCALABLE
constexpr size_t max_vector_bytes = 256;
#else
constexpr size_t max_vector_bytes = sizeof(Floats);
#endif

template <typename T>
struct Element {
    using Lane = T; ///< What `load` makes of it.
    static constexpr bool is_integer = false;
};
template <>
struct Element<Float16> : Element<float> {
};
template <>
struct Element<Bfloat16> : Element<float> {
};

template <int32_t low, int32_t high>
struct IntegerElement {
    using Lane = float;
    static constexpr bool is_integer = true, is_signed = low < 0;
    static constexpr int32_t lowest = low, highest = high;
};
template <>
struct Element<int8_t> : IntegerElement<INT8_MIN, INT8_MAX> {
};
template <>
struct Element<uint8_t> : IntegerElement<0, UINT8_MAX> {
};
template <>
struct Element<int16_t> : IntegerElement<INT16_MIN, INT16_MAX> {
};
template <>
struct Element<uint16_t> : IntegerElement<0, UINT16_MAX> {
};
template <>
struct Element<int32_t> : IntegerElement<INT32_MIN, INT32_MAX> {
};

template <typename T>
using Lane = typename Element<T>::Lane;

/// For work whose result in F16 arithmetic is that of F32 arithmetic, rounded.
#if defined(ARMATURE_SCALABLE) || defined(ARMATURE_ISA_NEON_FP16)
using FastestHalf = Half;
#else
using FastestHalf = Float16;
#endif

ARMATURE_INLINE Mask is_number(Floats x)
{
    return less(splat(-1.f), abs(x));
}

} // namespace arm_compute::simd::ARMATURE_ISA

#if defined(ARMATURE_ISA_PORTABLE)
#include "src/core/simd/ElementsPortable.h"
#elif defined(__AVX2__)
#include "src/core/simd/ElementsX86.h"
#elif defined(ARMATURE_SCALABLE)
#include "src/core/simd/ElementsSve.h"
#else
#include "src/core/simd/ElementsNeon.h"
#endif

#ifndef ARMATURE_SCALABLE
#include "src/core/simd/ElementsFixedWidth.h"
#endif

namespace arm_compute::simd::ARMATURE_ISA {

template <typename Lanes>
ARMATURE_INLINE Floats load(const Bfloat16 *source, Lanes part)
{
    return from_bits(shift_left<16>(load_ints(at_bytes<uint16_t>(source, 0), part)));
}

template <typename Lanes>
ARMATURE_INLINE void store(Bfloat16 *target, Floats value, Lanes part)
{
    const Ints bits = bits_of(value), odd = bit_and(shift_right<16>(bits), splat(1));
    const Floats rounded = from_bits(add(add(bits, splat(0x7fff)), odd));
    const Floats quiet = from_bits(bit_or(bits, splat(0x400000)));
    store_ints(at_bytes<uint16_t>(target, 0), shift_right<16>(bits_of(select(is_number(value), rounded, quiet))), part);
}

/// Calls `body(index, count)` for each vector of bytes, where `count` goes to `load_bytes` and `store_bytes`.
template <typename Body>
ARMATURE_INLINE void for_each_byte_vector(size_t count, Body body)
{
    size_t index = 0;
    for (; index + lanes<int8_t>() <= count; index += lanes<int8_t>()) body(index, lanes<int8_t>());
    if (index < count) body(index, count - index);
}

} // namespace arm_compute::simd::ARMATURE_ISA
