// Include Elements.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

using Shorts = int16_t __attribute__((vector_size(16)));

/// Of a part of 32-bit lanes.
ARMATURE_INLINE size_t lanes_in(Part part)
{
    return part;
}

/// One element for each lane.
template <typename T>
ARMATURE_INLINE Ints load_ints(const T *source, Whole)
{
    Ints lanes{};
    __builtin_memcpy(&lanes, source, 4 * sizeof(T));
    // Repeats each element through its lane, and shifts all but one copy out.
    if constexpr (sizeof(T) == 1)
        lanes =
            Ints(__builtin_shufflevector(Bytes(lanes), Bytes(lanes), 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7));
    if constexpr (sizeof(T) <= 2)
        lanes = Ints(__builtin_shufflevector(Shorts(lanes), Shorts(lanes), 0, 0, 1, 1, 2, 2, 3, 3));
    constexpr int spare = 32 - 8 * sizeof(T);
    return Element<T>::is_signed ? lanes >> spare : Ints(UnsignedInts(lanes) >> spare);
}

/// Keeps the low bits of each lane.
template <typename T>
ARMATURE_INLINE void store_ints(T *target, Ints value, Whole)
{
    constexpr int spare = 32 - 8 * sizeof(T);
    value = shift_left<spare>(value) >> spare;
    if constexpr (sizeof(T) <= 2) value = Ints(__builtin_ia32_packssdw128(value, value));
    if constexpr (sizeof(T) == 1) value = Ints(__builtin_ia32_packsswb128(Shorts(value), Shorts(value)));
    __builtin_memcpy(target, &value, 4 * sizeof(T));
}

/// Widens a whole vector of bytes.
template <typename T>
ARMATURE_INLINE void widen_bytes(int16_t *target, const T *source)
{
    Bytes low;
    __builtin_memcpy(&low, source, sizeof low);
    const Bytes high = Element<T>::is_signed ? Bytes(low < 0) : Bytes{};
    const Bytes wide[] = {
        __builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
        __builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)};
    __builtin_memcpy(target, wide, sizeof wide);
}

/// Adds `weight` times a byte to each lane of two vectors.
template <typename T>
ARMATURE_INLINE void add_weighted(Ints &first, Ints &second, const T *source, int16_t weight)
{
    first = dot_pairs(first, load_ints(source, Whole()), splat(int32_t(uint16_t(weight))));
    second = dot_pairs(second, load_ints(source + 4, Whole()), splat(int32_t(uint16_t(weight))));
}

/// The entries of `table` that the lanes name.
ARMATURE_INLINE Ints gather(const int32_t *table, Ints indices)
{
    return Ints{table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]]};
}

/// The entries of a table of 256 that the bytes name, read as unsigned.
ARMATURE_INLINE Bytes look_up(const uint8_t *table, Bytes indices)
{
    ARMATURE_UNROLL
    for (size_t lane = 0; lane < 16; ++lane) indices[lane] = int8_t(table[uint8_t(indices[lane])]);
    return indices;
}

} // namespace arm_compute::simd::ARMATURE_ISA
