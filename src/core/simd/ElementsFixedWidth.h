// What all layers of a fixed width share. Include Elements.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

/// Copies at most a vector, without the call that would make the compiler spill every register.
ARMATURE_INLINE void copy_few(void *target, const void *source, size_t bytes)
{
    if (bytes >= max_vector_bytes) {
        __builtin_memcpy(target, source, max_vector_bytes);
        return;
    }
    size_t done = 0;
    ARMATURE_UNROLL
    for (int bit = __builtin_ctz(max_vector_bytes) - 1; bit >= 0; --bit) {
        const size_t piece = size_t(1) << bit;
        if (!(bytes & piece)) continue;
        __builtin_memcpy(static_cast<char *>(target) + done, static_cast<const char *>(source) + done, piece);
        done += piece;
    }
}

/// The first `count` bytes; the others are zero.
ARMATURE_INLINE Bytes load_bytes(const void *source, size_t count)
{
    Bytes value;
    if (count == sizeof value) {
        __builtin_memcpy(&value, source, sizeof value);
        return value;
    }
    Bytes few{};
    copy_few(&few, source, count);
    return few;
}

#if defined(ARMATURE_ISA_PORTABLE) || defined(__arm__)
// Neither SSE2 nor every Armv7 core can convert F16.

ARMATURE_INLINE Floats load(const Float16 *source, Whole)
{
    const Ints bits = load_ints(at_bytes<uint16_t>(source, 0), Whole()), magnitude = bits & 0x7fff;
    const Ints normal = (magnitude << 13) + ((127 - 15) << 23),
               subnormal = bits_of(mul(to_floats(magnitude), splat(0x1p-24f)));
    const Ints wide = magnitude < 0x400 ? subnormal : magnitude < 0x7c00 ? normal : normal | 0x7f800000;
    return from_bits(wide | shift_left<16>(bits & 0x8000));
}

ARMATURE_INLINE void store(Float16 *target, Floats value, Whole)
{
    const Floats size = abs(value);
    const Ints bits = bits_of(size);
    const Ints normal = (bits - ((127 - 15) << 23) + 0xfff + (bits >> 13 & 1)) >> 13;
    // The last bit of 0.5 is worth 2^-24, so the addition does the rounding.
    const Ints subnormal = bits_of(add(size, splat(0.5f))) - bits_of(splat(0.5f));
    const Ints special = is_number(value) ? splat(0x7c00) : (bits >> 13 & 0x3ff) | 0x7e00;
    const Ints magnitude = bits < (127 - 14) << 23 ? subnormal : bits < (127 + 16) << 23 ? normal : special;
    store_ints(at_bytes<uint16_t>(target, 0), magnitude | (bits_of(value) >> 16 & 0x8000), Whole());
}
#endif

// Few ISAs can mask narrow elements, so a part of a vector goes through a whole one on the stack.

template <typename T>
ARMATURE_INLINE Ints load_ints(const T *source, Part part)
{
    T whole[max_vector_bytes / sizeof(T)] = {};
    copy_few(whole, source, lanes_in(part) * sizeof(T));
    return load_ints(whole, Whole());
}

template <typename T>
ARMATURE_INLINE void store_ints(T *target, Ints value, Part part)
{
    T whole[max_vector_bytes / sizeof(T)] = {};
    store_ints(whole, value, Whole());
    copy_few(target, whole, lanes_in(part) * sizeof(T));
}

ARMATURE_INLINE Floats load(const Float16 *source, Part part)
{
    Float16 whole[max_vector_bytes / sizeof(Float16)] = {};
    copy_few(whole, source, lanes_in(part) * sizeof(Float16));
    return load(whole, Whole());
}

ARMATURE_INLINE void store(Float16 *target, Floats value, Part part)
{
    Float16 whole[max_vector_bytes / sizeof(Float16)] = {};
    store(whole, value, Whole());
    copy_few(target, whole, lanes_in(part) * sizeof(Float16));
}

/// Drops the fraction. `a` must be in range.
ARMATURE_INLINE Ints to_ints(Floats a)
{
#ifdef __arm__
    return vcvtq_s32_f32(a);
#else
    return __builtin_convertvector(a, Ints);
#endif
}
ARMATURE_INLINE Ints clamp_ints(Ints a, Ints low, Ints high)
{
    a = a > low ? a : low;
    return a < high ? a : high;
}
/// Wraps around.
ARMATURE_INLINE Ints mul_ints(Ints a, Ints b)
{
    return Ints(UnsignedInts(a) * UnsignedInts(b));
}
/// Keeps the sign.
ARMATURE_INLINE Ints shift_right_by(Ints a, Ints bits)
{
    return a >> bits;
}
ARMATURE_INLINE int32_t sum_of_ints(Ints a)
{
    int32_t sum = 0;
    for (size_t lane = 0; lane < lanes<int32_t>(); ++lane) sum += a[lane];
    return sum;
}

using SignedBytes = int8_t __attribute__((vector_size(sizeof(Bytes))));
using UnsignedBytes = uint8_t __attribute__((vector_size(sizeof(Bytes))));

ARMATURE_INLINE Bytes repeat_byte(int8_t value)
{
    return Bytes(SignedBytes{} + value);
}
ARMATURE_INLINE Bytes flip_signs(Bytes a)
{
    return a ^ repeat_byte(INT8_MIN);
}

/// `T` says whether the bytes are signed.
template <typename T>
ARMATURE_INLINE Bytes max_bytes(Bytes a, Bytes b)
{
    const auto larger_of = [](auto x, auto y) { return Bytes(x > y ? x : y); };
    return Element<T>::is_signed ? larger_of(SignedBytes(a), SignedBytes(b))
                                 : larger_of(UnsignedBytes(a), UnsignedBytes(b));
}

} // namespace arm_compute::simd::ARMATURE_ISA
