// Include Elements.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

ARMATURE_INLINE Part predicate(Part part)
{
    return part;
}
ARMATURE_INLINE Part predicate(Whole)
{
    return all();
}

ARMATURE_INLINE size_t lanes_in(Part part)
{
    return svcntp_b32(all(), part);
}

template <typename T, typename Lanes>
ARMATURE_INLINE Ints load_ints(const T *source, Lanes part)
{
    constexpr bool is_signed = Element<T>::is_signed;
    if constexpr (sizeof(T) == 1 && is_signed) return svld1sb_s32(predicate(part), address(source));
    if constexpr (sizeof(T) == 1 && !is_signed) return svld1ub_s32(predicate(part), address(source));
    if constexpr (sizeof(T) == 2 && is_signed) return svld1sh_s32(predicate(part), address(source));
    if constexpr (sizeof(T) == 2 && !is_signed) return svld1uh_s32(predicate(part), address(source));
    if constexpr (sizeof(T) == 4) return svld1(predicate(part), address(source));
}

template <typename T, typename Lanes>
ARMATURE_INLINE void store_ints(T *target, Ints value, Lanes part)
{
    if constexpr (sizeof(T) == 1) svst1b(predicate(part), address(at_bytes<int8_t>(target, 0)), value);
    if constexpr (sizeof(T) == 2) svst1h(predicate(part), address(at_bytes<int16_t>(target, 0)), value);
    if constexpr (sizeof(T) == 4) svst1(predicate(part), address(target), value);
}

template <typename Lanes>
ARMATURE_INLINE Floats load(const Float16 *source, Lanes part)
{
    return svcvt_f32_x(all(), svreinterpret_f16(load_ints(at_bytes<uint16_t>(source, 0), part)));
}
template <typename Lanes>
ARMATURE_INLINE void store(Float16 *target, Floats value, Lanes part)
{
    store_ints(at_bytes<uint16_t>(target, 0), svreinterpret_s32(svcvt_f16_x(all(), value)), part);
}

ARMATURE_INLINE Ints to_ints(Floats a)
{
    return svcvt_s32_x(all(), a);
}
ARMATURE_INLINE Ints clamp_ints(Ints a, Ints low, Ints high)
{
    return svmin_x(all(), svmax_x(all(), a, low), high);
}
ARMATURE_INLINE Ints mul_ints(Ints a, Ints b)
{
    return svmul_x(all(), a, b);
}
ARMATURE_INLINE Ints shift_right_by(Ints a, Ints bits)
{
    return svasr_x(all(), a, svreinterpret_u32(bits));
}
ARMATURE_INLINE int32_t sum_of_ints(Ints a)
{
    return int32_t(svaddv(all(), a));
}
ARMATURE_INLINE Ints gather(const int32_t *table, Ints indices)
{
    return svld1_gather_index(all(), table, indices);
}

ARMATURE_INLINE Bytes load_bytes(const void *source, size_t count)
{
    return svld1(first_lanes<int8_t>(count), address(static_cast<const int8_t *>(source)));
}
ARMATURE_INLINE Bytes repeat_byte(int8_t value)
{
    return svdup_s8(value);
}
ARMATURE_INLINE Bytes flip_signs(Bytes a)
{
    return sveor_x(all(), a, INT8_MIN);
}

template <typename T>
ARMATURE_INLINE Bytes max_bytes(Bytes a, Bytes b)
{
    if constexpr (Element<T>::is_signed) return svmax_x(all(), a, b);
    return svreinterpret_s8(svmax_x(all(), svreinterpret_u8(a), svreinterpret_u8(b)));
}

template <typename T>
ARMATURE_INLINE void widen_bytes(int16_t *target, const T *source)
{
    for (int64_t half = 0; half < 2; ++half) {
        if constexpr (Element<T>::is_signed)
            svst1_vnum(all(), address(target), half, svld1sb_vnum_s16(all(), address(source), half));
        else
            svst1_vnum(all(), address(target), half, svld1ub_vnum_s16(all(), address(source), half));
    }
}

template <typename T>
ARMATURE_INLINE void add_weighted(Ints &first, Ints &second, const T *source, int16_t weight)
{
    first = svmla_x(all(), first, load_ints(source, Whole()), weight);
    second = svmla_x(all(), second, load_ints(source + lanes<int32_t>(), Whole()), weight);
}

/// Takes the table a vector at a time. An index outside the vector gives 0.
ARMATURE_INLINE Bytes look_up(const uint8_t *table, Bytes indices)
{
    Bytes result = repeat_byte(0);
    for (size_t first = 0; first < 256; first += lanes<int8_t>()) {
        const svuint8_t within = svsub_x(all(), svreinterpret_u8(indices), uint8_t(first));
        result = svorr_x(all(), result, svtbl(load_bytes(table + first, 256 - first), within));
    }
    return result;
}

} // namespace arm_compute::simd::ARMATURE_ISA
