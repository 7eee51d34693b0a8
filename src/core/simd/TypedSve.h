// Include Typed.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA::typed {

template <typename T>
ARMATURE_INLINE auto read(const T *source)
{
    return svld1(all(), address(source));
}

template <typename T>
using Of = decltype(read(static_cast<const T *>(nullptr)));

template <typename T>
ARMATURE_INLINE void write(T *target, Of<T> value)
{
    svst1(all(), address(target), value);
}

template <typename T, typename V>
ARMATURE_INLINE Of<T> as(V value)
{
    if constexpr (std::is_same_v<T, float>) return svreinterpret_f32(value);
    if constexpr (std::is_same_v<T, double>) return svreinterpret_f64(value);
    if constexpr (std::is_same_v<T, int8_t>) return svreinterpret_s8(value);
    if constexpr (std::is_same_v<T, int32_t>) return svreinterpret_s32(value);
    if constexpr (std::is_same_v<T, int64_t>) return svreinterpret_s64(value);
    if constexpr (std::is_same_v<T, uint8_t>) return svreinterpret_u8(value);
    if constexpr (std::is_same_v<T, uint16_t>) return svreinterpret_u16(value);
    if constexpr (std::is_same_v<T, uint32_t>) return svreinterpret_u32(value);
    if constexpr (std::is_same_v<T, uint64_t>) return svreinterpret_u64(value);
}

template <typename T, typename V>
ARMATURE_INLINE Of<T> convert_to(V value)
{
    if constexpr (std::is_same_v<T, double>) return svcvt_f64_x(all(), value);
    if constexpr (std::is_same_v<T, int64_t>) return svcvt_s64_x(all(), value);
    if constexpr (std::is_same_v<T, uint64_t>) return svcvt_u64_x(all(), value);
}

template <typename T>
ARMATURE_INLINE Of<T> repeat(T value)
{
    if constexpr (std::is_same_v<T, float>) return svdup_f32(value);
    if constexpr (std::is_same_v<T, double>) return svdup_f64(value);
    if constexpr (sizeof(T) == 1) return as<T>(svdup_u8(uint8_t(value)));
    if constexpr (sizeof(T) == 2) return as<T>(svdup_u16(uint16_t(value)));
    if constexpr (sizeof(T) == 4 && !is_real<T>) return as<T>(svdup_u32(uint32_t(value)));
    if constexpr (sizeof(T) == 8 && !is_real<T>) return as<T>(svdup_u64(uint64_t(value)));
}

template <typename T>
ARMATURE_INLINE Of<T> lane_numbers()
{
    if constexpr (sizeof(T) == 4) return as<T>(svindex_s32(0, 1));
    if constexpr (sizeof(T) == 8) return as<T>(svindex_s64(0, 1));
}

template <typename T, typename From>
ARMATURE_INLINE Of<T> read_widened(const From *source)
{
    if constexpr (std::is_same_v<From, float>)
        return svcvt_f64_x(all(), as<float>(svld1uw_u64(all(), address(at_bytes<uint32_t>(source, 0)))));
    if constexpr (std::is_same_v<From, int32_t>) return as<T>(svld1sw_s64(all(), address(source)));
    if constexpr (std::is_same_v<From, uint32_t>) return as<T>(svld1uw_u64(all(), address(source)));
    if constexpr (std::is_same_v<From, uint8_t> && sizeof(T) == 2) return svld1ub_u16(all(), address(source));
    if constexpr (std::is_same_v<From, uint8_t> && sizeof(T) == 8) return svld1ub_u64(all(), address(source));
}

template <typename To, typename V>
ARMATURE_INLINE void write_narrowed(To *target, V value)
{
    if constexpr (is_real<To>)
        svst1w(all(), address(at_bytes<uint32_t>(target, 0)), as<uint64_t>(svcvt_f32_x(all(), value)));
    else if constexpr (sizeof(To) == 4)
        svst1w(all(), address(at_bytes<uint32_t>(target, 0)), as<uint64_t>(value));
    else
        svst1b(all(), address(target), value);
}

#define ARMATURE_TYPED(name, intrinsic)                                                                                \
    template <typename V>                                                                                              \
    ARMATURE_INLINE auto name(V a, V b)                                                                                \
    {                                                                                                                  \
        return intrinsic(all(), a, b);                                                                                 \
    }
ARMATURE_TYPED(add, svadd_x)
ARMATURE_TYPED(sub, svsub_x)
ARMATURE_TYPED(mul, svmul_x)
ARMATURE_TYPED(div, svdiv_x)
ARMATURE_TYPED(bit_and, svand_x)
ARMATURE_TYPED(bit_or, svorr_x)
ARMATURE_TYPED(bit_xor, sveor_x)
ARMATURE_TYPED(less, svcmplt)
ARMATURE_TYPED(at_most, svcmple)
ARMATURE_TYPED(equal, svcmpeq)
ARMATURE_TYPED(both, svand_z)
ARMATURE_TYPED(either, svorr_z)
ARMATURE_TYPED(only_one, sveor_z)
#undef ARMATURE_TYPED

template <typename V>
ARMATURE_INLINE V shifted_left(V a, V bits)
{
    return svlsl_x(all(), a, as<std::conditional_t<std::is_same_v<V, Ints>, uint32_t, uint64_t>>(bits));
}
template <typename V>
ARMATURE_INLINE V shifted_right(V a, V bits)
{
    if constexpr (std::is_same_v<V, svuint64_t>)
        return svlsr_x(all(), a, bits);
    else
        return svasr_x(all(), a, as<std::conditional_t<std::is_same_v<V, Ints>, uint32_t, uint64_t>>(bits));
}

template <typename V>
ARMATURE_INLINE V negate(V a)
{
    if constexpr (std::is_same_v<V, svuint64_t>)
        return svsubr_x(all(), a, 0);
    else
        return svneg_x(all(), a);
}
ARMATURE_INLINE Of<double> sqrt(Of<double> a)
{
    return svsqrt_x(all(), a);
}

template <typename V>
ARMATURE_INLINE V select(Mask mask, V inside, V outside)
{
    return svsel(mask, inside, outside);
}
ARMATURE_INLINE Mask invert(Mask mask)
{
    return svnot_z(all(), mask);
}

template <typename T, typename Join>
ARMATURE_INLINE T fold_lanes(Of<T> value, T neutral, Join join)
{
    for (size_t left = lanes<T>(); left > 1; left = (left + 1) / 2)
        value = join(svuzp1(value, repeat<T>(neutral)), svuzp2(value, repeat<T>(neutral)));
    return svlastb(svptrue_pat_b8(SV_VL1), value);
}

template <typename T>
ARMATURE_INLINE bool anywhere(Mask mask)
{
    return svptest_any(sizeof(T) == 8 ? svptrue_b64() : svptrue_b32(), mask);
}

} // namespace arm_compute::simd::ARMATURE_ISA::typed
