// Include Elements.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

ARMATURE_INLINE size_t lanes_in(Part part)
{
    return part;
}

template <typename T>
ARMATURE_INLINE int16x8_t to_shorts(int8x8_t bytes)
{
    return Element<T>::is_signed ? vmovl_s8(bytes) : vreinterpretq_s16_u16(vmovl_u8(vreinterpret_u8_s8(bytes)));
}

template <typename T>
ARMATURE_INLINE Ints load_ints(const T *source, Whole)
{
    if constexpr (sizeof(T) == 1) {
        int32_t four;
        __builtin_memcpy(&four, source, sizeof four);
        return vmovl_s16(vget_low_s16(to_shorts<T>(vreinterpret_s8_s32(vdup_n_s32(four)))));
    } else if constexpr (sizeof(T) == 4) {
        return load(source);
    } else if constexpr (Element<T>::is_signed) {
        return vmovl_s16(vld1_s16(source));
    } else {
        return vreinterpretq_s32_u32(vmovl_u16(vld1_u16(source)));
    }
}

template <typename T>
ARMATURE_INLINE void store_ints(T *target, Ints value, Whole)
{
    const auto write = [&](auto narrowed) { __builtin_memcpy(target, &narrowed, 4 * sizeof(T)); };
    if constexpr (sizeof(T) == 1) write(vmovn_s16(vcombine_s16(vmovn_s32(value), vdup_n_s16(0))));
    if constexpr (sizeof(T) == 2) write(vmovn_s32(value));
    if constexpr (sizeof(T) == 4) write(value);
}

#ifdef __aarch64__
ARMATURE_INLINE Floats load(const Float16 *source, Whole)
{
    float16x4_t halves;
    __builtin_memcpy(&halves, source, sizeof halves);
    return vcvt_f32_f16(halves);
}
ARMATURE_INLINE void store(Float16 *target, Floats value, Whole)
{
    const float16x4_t halves = vcvt_f16_f32(value);
    __builtin_memcpy(target, &halves, sizeof halves);
}
#endif

template <typename T>
ARMATURE_INLINE void widen_bytes(int16_t *target, const T *source)
{
    const Bytes bytes = vld1q_s8(at_bytes<int8_t>(source, 0));
    const int16x8_t low = to_shorts<T>(vget_low_s8(bytes)), high = to_shorts<T>(vget_high_s8(bytes));
    vst1q_s16(target, low);
    vst1q_s16(target + 8, high);
}

template <typename T>
ARMATURE_INLINE void add_weighted(Ints &first, Ints &second, const T *source, int16_t weight)
{
    const int16x8_t shorts = to_shorts<T>(vld1_s8(at_bytes<int8_t>(source, 0)));
    first = vmlal_n_s16(first, vget_low_s16(shorts), weight);
    second = vmlal_n_s16(second, vget_high_s16(shorts), weight);
}

ARMATURE_INLINE Ints gather(const int32_t *table, Ints indices)
{
    return Ints{table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]]};
}

/// Each instruction looks in four registers, and leaves alone the lanes whose index is past them.
ARMATURE_INLINE Bytes look_up(const uint8_t *table, Bytes indices)
{
    uint8x16_t rest = vreinterpretq_u8_s8(indices);
#ifdef __aarch64__
    uint8x16_t result = rest;
    ARMATURE_UNROLL
    for (size_t first = 0; first < 256; first += 64, rest = vsubq_u8(rest, vdupq_n_u8(64)))
        result = vqtbx4q_u8(result, vld1q_u8_x4(table + first), rest);
    return vreinterpretq_s8_u8(result);
#else
    uint8x8_t low = vget_low_u8(rest), high = vget_high_u8(rest);
    ARMATURE_UNROLL
    for (size_t first = 0; first < 256; first += 32, rest = vsubq_u8(rest, vdupq_n_u8(32))) {
        const uint8_t *entries = table + first;
        const uint8x8x4_t some = {
            {vld1_u8(entries), vld1_u8(entries + 8), vld1_u8(entries + 16), vld1_u8(entries + 24)}};
        low = vtbx4_u8(low, some, vget_low_u8(rest));
        high = vtbx4_u8(high, some, vget_high_u8(rest));
    }
    return vreinterpretq_s8_u8(vcombine_u8(low, high));
#endif
}

} // namespace arm_compute::simd::ARMATURE_ISA
