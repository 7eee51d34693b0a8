// Include Elements.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

#if defined(__AVX512F__) && !defined(ARMATURE_ISA_AVX2)
using HalfVector = __m256i;

ARMATURE_INLINE size_t lanes_in(Part part)
{
    return size_t(__builtin_popcount(part));
}
ARMATURE_INLINE HalfVector low_shorts(Ints a)
{
    return _mm512_cvtepi32_epi16(Bytes(a));
}
ARMATURE_INLINE __m128i low_bytes(Ints a)
{
    return _mm512_cvtepi32_epi8(Bytes(a));
}
ARMATURE_INLINE Bytes repeat_group(__m128i group)
{
    return _mm512_broadcast_i32x4(group);
}
ARMATURE_INLINE Ints gather(const int32_t *table, Ints indices)
{
    return Ints(_mm512_i32gather_epi32(Bytes(indices), table, 4));
}
#else
using HalfVector = __m128i;

ARMATURE_INLINE size_t lanes_in(Part part)
{
    return size_t(__builtin_popcount(unsigned(_mm256_movemask_ps(Floats(part)))));
}
ARMATURE_INLINE HalfVector low_shorts(Ints a)
{
    const auto low = Bytes(a & 0xffff);
    return _mm_packus_epi32(_mm256_castsi256_si128(low), _mm256_extracti128_si256(low, 1));
}
ARMATURE_INLINE __m128i low_bytes(Ints a)
{
    const __m128i shorts = low_shorts(a & 0xff);
    return _mm_packus_epi16(shorts, shorts);
}
ARMATURE_INLINE Bytes repeat_group(__m128i group)
{
    return _mm256_broadcastsi128_si256(group);
}
ARMATURE_INLINE Ints gather(const int32_t *table, Ints indices)
{
    return Ints(_mm256_i32gather_epi32(table, Bytes(indices), 4));
}
#endif

template <typename V>
ARMATURE_INLINE V load_as(const void *source)
{
    V value;
    __builtin_memcpy(&value, source, sizeof value);
    return value;
}

template <typename T>
ARMATURE_INLINE Ints load_ints(const T *source, Whole)
{
    constexpr bool is_signed = Element<T>::is_signed;
    if constexpr (sizeof(T) == 1) {
        const __m128i bytes =
            lanes<int32_t>() == 8 ? _mm_loadl_epi64(at_bytes<__m128i_u>(source, 0)) : load_as<__m128i>(source);
        return Ints(is_signed ? ARMATURE_X86(cvtepi8_epi32)(bytes) : ARMATURE_X86(cvtepu8_epi32)(bytes));
    } else if constexpr (sizeof(T) == 2) {
        const auto shorts = load_as<HalfVector>(source);
        return Ints(is_signed ? ARMATURE_X86(cvtepi16_epi32)(shorts) : ARMATURE_X86(cvtepu16_epi32)(shorts));
    } else {
        return load(source);
    }
}

template <typename T>
ARMATURE_INLINE void store_ints(T *target, Ints value, Whole)
{
    const auto write = [&](auto narrowed) { __builtin_memcpy(target, &narrowed, lanes<int32_t>() * sizeof(T)); };
    if constexpr (sizeof(T) == 1) write(low_bytes(value));
    if constexpr (sizeof(T) == 2) write(low_shorts(value));
    if constexpr (sizeof(T) == 4) write(value);
}

ARMATURE_INLINE Floats load(const Float16 *source, Whole)
{
    return ARMATURE_X86(cvtph_ps)(load_as<HalfVector>(source));
}
ARMATURE_INLINE void store(Float16 *target, Floats value, Whole)
{
    const HalfVector halves = ARMATURE_X86(cvtps_ph)(value, _MM_FROUND_TO_NEAREST_INT);
    __builtin_memcpy(target, &halves, sizeof halves);
}

template <typename T>
ARMATURE_INLINE void widen_bytes(int16_t *target, const T *source)
{
    for (size_t first = 0; first < lanes<int8_t>(); first += lanes<int16_t>()) {
        const auto bytes = load_as<HalfVector>(source + first);
        const Bytes wide =
            Element<T>::is_signed ? ARMATURE_X86(cvtepi8_epi16)(bytes) : ARMATURE_X86(cvtepu8_epi16)(bytes);
        __builtin_memcpy(target + first, &wide, sizeof wide);
    }
}

template <typename T>
ARMATURE_INLINE void add_weighted(Ints &first, Ints &second, const T *source, int16_t weight)
{
    const Ints pair = splat(int32_t(uint16_t(weight)));
    first = dot_pairs(first, load_ints(source, Whole()), pair);
    second = dot_pairs(second, load_ints(source + lanes<int32_t>(), Whole()), pair);
}

/// A shuffle picks from 16 entries, and gives 0 for an index with its top bit set.
ARMATURE_INLINE Bytes look_up(const uint8_t *table, Bytes indices)
{
    Bytes result{};
    ARMATURE_UNROLL
    for (size_t first = 0; first < 256; first += 16) {
        const Bytes within = ARMATURE_X86(adds_epu8)(indices, ARMATURE_X86(set1_epi8)(0x70));
        result |= ARMATURE_X86(shuffle_epi8)(repeat_group(load_as<__m128i>(table + first)), within);
        indices = ARMATURE_X86(sub_epi8)(indices, ARMATURE_X86(set1_epi8)(16));
    }
    return result;
}

} // namespace arm_compute::simd::ARMATURE_ISA
