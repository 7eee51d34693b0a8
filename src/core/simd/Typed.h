// Vectors of any integer or floating-point type, where the rest of the layer has only `Floats`, `Ints` and bytes.
// They have a namespace of their own, so that their templates reach only the kernels that ask for them.
// TypedFixedWidth.h says what the names mean.
#pragma once

#include "src/core/simd/Elements.h"
#include "src/core/simd/Math.h"

#include <type_traits>
#include <utility>

namespace arm_compute::simd::ARMATURE_ISA::typed {

using simd::ARMATURE_ISA::add, simd::ARMATURE_ISA::sub, simd::ARMATURE_ISA::mul, simd::ARMATURE_ISA::div,
    simd::ARMATURE_ISA::negate, simd::ARMATURE_ISA::sqrt, simd::ARMATURE_ISA::less, simd::ARMATURE_ISA::select,
    simd::ARMATURE_ISA::bit_and, simd::ARMATURE_ISA::bit_or;

template <typename T>
using UnsignedOf = std::conditional_t<
    sizeof(T) == 8, uint64_t,
    std::conditional_t<sizeof(T) == 4, uint32_t, std::conditional_t<sizeof(T) == 2, uint16_t, uint8_t>>>;
template <typename T>
using SignedOf = std::make_signed_t<UnsignedOf<T>>;

template <typename T>
constexpr bool is_real = std::is_floating_point_v<T>;
template <typename T>
constexpr UnsignedOf<T> sign_bit = UnsignedOf<T>(1) << (8 * sizeof(T) - 1);

template <typename T>
constexpr T highest = T(std::is_signed_v<T> ? sign_bit<T> - 1 : ~UnsignedOf<T>(0));
template <>
inline constexpr float highest<float> = __builtin_inff();
template <>
inline constexpr double highest<double> = __builtin_inf();
template <typename T>
constexpr T lowest = is_real<T> ? T(-highest<T>) : T(std::is_signed_v<T> ? sign_bit<T> : 0);

/// Whether `max` and `min` pass on a NaN in their first operand too.
#ifdef __ARM_NEON
constexpr bool extremes_keep_nan = true;
#else
constexpr bool extremes_keep_nan = false;
#endif

} // namespace arm_compute::simd::ARMATURE_ISA::typed

#ifdef ARMATURE_SCALABLE
#include "src/core/simd/TypedSve.h"
#else
#include "src/core/simd/TypedFixedWidth.h"
#endif

namespace arm_compute::simd::ARMATURE_ISA::typed {

template <typename T>
constexpr size_t most_lanes = max_vector_bytes / sizeof(T);

/// One element for each lane of `T`, which may be wider than the elements.
template <typename T, typename From>
ARMATURE_INLINE Of<T> read_as(const From *source)
{
    if constexpr (std::is_same_v<From, Float16>)
        return load(source, Whole());
    else if constexpr (sizeof(From) == sizeof(T))
        return as<T>(read(source));
    else if constexpr (sizeof(T) == 4)
        return as<T>(load_ints(source, Whole()));
    else
        return read_widened<T>(source);
}

/// Out of line, since few ISAs can mask elements this narrow.
template <typename T, typename From>
[[gnu::noinline]] Of<T> read_few_narrow(const From *source, size_t count)
{
    if constexpr (std::is_same_v<From, Float16>)
        return load(source, first_lanes<float>(count));
    else if constexpr (sizeof(From) < sizeof(T))
        return load_ints(source, first_lanes<float>(count));
    else
        return as<T>(load_bytes(source, count * sizeof(T)));
}

/// The first `count` lanes; the others are zero.
template <typename T, typename From>
ARMATURE_INLINE Of<T> read_some(const From *source, size_t count)
{
    if (count >= lanes<T>()) return read_as<T>(source);
    if constexpr (sizeof(From) < sizeof(float))
        return read_few_narrow<T>(source, count);
    else
        return as<T>(load(at_bytes<float>(source, 0), first_lanes<float>(count * sizeof(T) / sizeof(float))));
}

/// Keeps the low bits of an integer, and rounds a float.
template <typename T, typename To>
ARMATURE_INLINE void write_as(To *target, Of<T> value)
{
    if constexpr (sizeof(To) == sizeof(T))
        write(target, as<To>(value));
    else if constexpr (sizeof(T) == 4)
        store_ints(target, as<int32_t>(value), Whole());
    else
        write_narrowed(target, value);
}

template <typename T>
ARMATURE_INLINE void write_some(T *target, Of<T> value, size_t count)
{
    if (count >= lanes<T>()) return write(target, value);
    if constexpr (sizeof(T) < sizeof(float))
        store_bytes(at_bytes<int8_t>(target, 0), Bytes(as<int8_t>(value)), count * sizeof(T));
    else
        store(at_bytes<float>(target, 0), as<float>(value), first_lanes<float>(count * sizeof(T) / sizeof(float)));
}

/// Writes 1 or 0 for each lane of a mask that came from vectors of `T`.
template <typename T, typename M>
ARMATURE_INLINE void write_booleans(uint8_t *target, M mask)
{
    using U = UnsignedOf<T>;
    write_as<U>(target, select(mask, repeat<U>(1), repeat<U>(0)));
}

template <typename V>
ARMATURE_INLINE auto is_nan(V x)
{
    return invert(equal(x, x));
}

/// Passes a NaN in either operand on, as `least` does.
template <typename T>
ARMATURE_INLINE Of<T> greatest(Of<T> a, Of<T> b)
{
    if constexpr (std::is_same_v<T, float>)
        return extremes_keep_nan ? max(a, b) : select(is_nan(a), a, max(a, b));
    else if constexpr (is_real<T>)
        return select(either(less(b, a), is_nan(a)), a, b);
    else
        return select(less(b, a), a, b);
}

template <typename T>
ARMATURE_INLINE Of<T> least(Of<T> a, Of<T> b)
{
    if constexpr (std::is_same_v<T, float>)
        return extremes_keep_nan ? min(a, b) : select(is_nan(a), a, min(a, b));
    else if constexpr (is_real<T>)
        return select(either(less(a, b), is_nan(a)), a, b);
    else
        return select(less(a, b), a, b);
}

template <typename T>
ARMATURE_INLINE Of<T> magnitude(Of<T> x)
{
    using U = UnsignedOf<T>;
    if constexpr (is_real<T>)
        return as<T>(bit_and(as<U>(x), repeat<U>(sign_bit<T> - 1)));
    else
        return select(less(x, repeat<T>(0)), negate(x), x);
}

/// Negates `x` where `sign` has its sign bit set.
template <typename T>
ARMATURE_INLINE Of<T> times_sign(Of<T> x, Of<T> sign)
{
    using U = UnsignedOf<T>;
    return as<T>(bit_xor(as<U>(x), bit_and(as<U>(sign), repeat<U>(sign_bit<T>))));
}

/// The nearest whole number, with ties to even.
template <typename T>
ARMATURE_INLINE Of<T> nearest(Of<T> x)
{
    const Of<T> size = magnitude<T>(x), whole = repeat<T>(sizeof(T) == 4 ? 0x1p23 : 0x1p52);
    return times_sign<T>(select(less(size, whole), sub(add(size, whole), whole), size), x);
}

template <typename T>
ARMATURE_INLINE Of<T> rounded_down(Of<T> x)
{
    const Of<T> whole = nearest<T>(x);
    return select(less(x, whole), sub(whole, repeat<T>(1)), whole);
}

} // namespace arm_compute::simd::ARMATURE_ISA::typed

namespace arm_compute::kernels::ARMATURE_ISA::typed {
using namespace simd::ARMATURE_ISA::typed;
}
