// In the compiler's vector operators, which work lane by lane where an ISA has no instruction. Include Typed.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA::typed {

template <typename T, size_t bytes = sizeof(Floats)>
struct VectorOf {
    using Type __attribute__((vector_size(bytes))) = T;
};
template <>
struct VectorOf<float> {
    using Type = Floats;
};
template <typename T>
using Of = typename VectorOf<T>::Type;

/// The same bits.
template <typename T, typename V>
ARMATURE_INLINE Of<T> as(V value)
{
    return Of<T>(value);
}
/// Between an integer and a float of one size. A float must be in range, and loses its fraction.
template <typename T, typename V>
ARMATURE_INLINE Of<T> convert_to(V value)
{
    return __builtin_convertvector(value, Of<T>);
}

template <typename T>
ARMATURE_INLINE Of<T> repeat(T value)
{
    if constexpr (std::is_same_v<T, float>)
        return splat(value);
    else
        return value - Of<T>{};
}
/// 0, 1, 2 and so on.
template <typename T>
ARMATURE_INLINE Of<T> lane_numbers()
{
    constexpr size_t count = lanes<T>();
    Of<T> numbers{};
    ARMATURE_UNROLL
    for (size_t lane = 0; lane < count; ++lane) numbers[lane] = T(lane);
    return numbers;
}

template <typename T>
ARMATURE_INLINE Of<T> read(const T *source)
{
    Of<T> value;
    __builtin_memcpy(&value, source, sizeof value);
    return value;
}
template <typename T>
ARMATURE_INLINE void write(T *target, Of<T> value)
{
    __builtin_memcpy(target, &value, sizeof value);
}
template <typename T, typename From>
ARMATURE_INLINE Of<T> read_widened(const From *source)
{
#ifdef __aarch64__
    // GCC would convert lane by lane.
    if constexpr (std::is_same_v<From, float>) return Of<T>(vcvt_f64_f32(vld1_f32(source)));
#endif
    typename VectorOf<From, lanes<T>() * sizeof(From)>::Type narrow;
    __builtin_memcpy(&narrow, source, sizeof narrow);
    return __builtin_convertvector(narrow, Of<T>);
}
/// From lanes of 64 bits.
template <typename To, typename V>
ARMATURE_INLINE void write_narrowed(To *target, V value)
{
    const auto narrow = __builtin_convertvector(value, typename VectorOf<To, lanes<double>() * sizeof(To)>::Type);
    __builtin_memcpy(target, &narrow, sizeof narrow);
}

/// Integers as unsigned, so that they wrap around.
template <typename V>
ARMATURE_INLINE auto wrapping(V value)
{
    using T = std::remove_reference_t<decltype(value[0])>;
    return as<std::conditional_t<is_real<T>, T, UnsignedOf<T>>>(value);
}

#define ARMATURE_TYPED(name, result)                                                                                   \
    template <typename V>                                                                                              \
    ARMATURE_INLINE auto name(V a, V b)                                                                                \
    {                                                                                                                  \
        return result;                                                                                                 \
    }
ARMATURE_TYPED(add, V(wrapping(a) + wrapping(b)))
ARMATURE_TYPED(sub, V(wrapping(a) - wrapping(b)))
ARMATURE_TYPED(mul, V(wrapping(a) * wrapping(b)))
// The quotient of integers must exist, and a shift must be shorter than a lane.
ARMATURE_TYPED(div, a / b)
ARMATURE_TYPED(shifted_left, V(wrapping(a) << wrapping(b)))
ARMATURE_TYPED(shifted_right, a >> b)
ARMATURE_TYPED(bit_and, (a & b))
ARMATURE_TYPED(bit_or, a | b)
ARMATURE_TYPED(bit_xor, a ^ b)
// These give masks, which serve vectors of any type with lanes of the same size.
ARMATURE_TYPED(less, a < b)
ARMATURE_TYPED(at_most, a <= b)
ARMATURE_TYPED(equal, a == b)
#undef ARMATURE_TYPED

template <typename V>
ARMATURE_INLINE V negate(V a)
{
    return V(-wrapping(a));
}
ARMATURE_INLINE Of<double> sqrt(Of<double> a)
{
#if defined(__aarch64__)
    return Of<double>(vsqrtq_f64(float64x2_t(a)));
#elif defined(__AVX2__) && !defined(ARMATURE_ISA_PORTABLE)
    return ARMATURE_X86(sqrt_pd)(a);
#else
    return Of<double>{__builtin_sqrt(a[0]), __builtin_sqrt(a[1])};
#endif
}

template <typename M, typename V>
ARMATURE_INLINE V select(M mask, V inside, V outside)
{
    return mask ? inside : outside;
}
template <typename M, typename N>
ARMATURE_INLINE M both(M a, N b)
{
    return a & M(b);
}
template <typename M, typename N>
ARMATURE_INLINE M either(M a, N b)
{
    return a | M(b);
}
template <typename M, typename N>
ARMATURE_INLINE M only_one(M a, N b)
{
    return a ^ M(b);
}
template <typename M>
ARMATURE_INLINE M invert(M mask)
{
    return ~mask;
}

template <size_t distance, typename V, size_t... lane>
ARMATURE_INLINE V exchange_lanes(V value, std::index_sequence<lane...>)
{
    return __builtin_shufflevector(value, value, (lane ^ distance)...);
}

/// Joins all lanes with `join(a, b)`, which works on vectors. Joining with `neutral` must change nothing.
template <typename T, size_t distance = lanes<T>() / 2, typename Join>
ARMATURE_INLINE T fold_lanes(Of<T> value, T neutral, Join join)
{
    if constexpr (distance == 0)
        return value[0];
    else
        return fold_lanes<T, distance / 2>(
            join(value, exchange_lanes<distance>(value, std::make_index_sequence<lanes<T>()>())), neutral, join);
}

/// Whether a mask that came from vectors of `T` holds in any lane.
template <typename T, typename M>
ARMATURE_INLINE bool anywhere(M mask)
{
    return fold_lanes<uint64_t>(as<uint64_t>(mask), 0, [](Of<uint64_t> a, Of<uint64_t> b) { return a | b; }) != 0;
}

} // namespace arm_compute::simd::ARMATURE_ISA::typed
