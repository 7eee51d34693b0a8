// What all layers of a fixed width share. Include Elements.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

/// Copies at most a vector, without the call that would make the compiler spill every register.
ARMATURE_INLINE void copy_few(void *target, const void *source, size_t bytes)
{
    size_t done = 0;
    ARMATURE_UNROLL
    for (int bit = __builtin_ctz(max_vector_bytes); bit >= 0; --bit) {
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
    return __builtin_convertvector(a, Ints);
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
