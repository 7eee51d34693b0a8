// Include Quantized.h instead.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

using Bytes = int8_t __attribute__((vector_size(16)));

/// One byte for each lane.
ARMATURE_INLINE Ints load_widened(const int8_t *source)
{
    return Ints{source[0], source[1], source[2], source[3]};
}

/// Two bytes for each lane, as a pair of 16-bit values.
ARMATURE_INLINE Ints load_widened_pairs(const int8_t *source)
{
    using Narrow = int8_t __attribute__((vector_size(8)));
    using Wide = int16_t __attribute__((vector_size(16)));
    Narrow bytes;
    __builtin_memcpy(&bytes, source, sizeof bytes);
    return Ints(__builtin_convertvector(bytes, Wide));
}

/// Each lane of `a` and `b` is a pair of 16-bit values, and both products are added to the sum.
ARMATURE_INLINE Ints dot_pairs(Ints sum, Ints a, Ints b)
{
    using Pairs = int16_t __attribute__((vector_size(16)));
    // SSE2 is part of every x86 CPU that this layer serves, and no generic form compiles to this instruction.
    return add(sum, Ints(__builtin_ia32_pmaddwd128(Pairs(a), Pairs(b))));
}

/// Saturates. The result is exact wherever it could matter to 8 bits.
ARMATURE_INLINE Ints saturating_shift_left(Ints a, Ints bits)
{
    const Ints limit = splat(int32_t(INT32_MAX)) >> bits, below = a < limit ? a : limit;
    return Ints(UnsignedInts(below > -limit ? below : -limit) << UnsignedInts(bits));
}

/// a * multiplier * 2^(exponent - 31), rounded once with ties upward, as FixedPoint defines it.
ARMATURE_INLINE Ints rescale(Ints a, Ints multiplier, Ints exponent)
{
    const auto lane = [&](int i) {
        return int32_t((((int64_t(a[i]) * multiplier[i]) >> (30 - exponent[i])) + 1) >> 1);
    };
    return Ints{lane(0), lane(1), lane(2), lane(3)};
}

/// The lanes of four vectors, in order.
ARMATURE_INLINE Bytes narrow(Ints a, Ints b, Ints c, Ints d, Narrowing to)
{
    using Shorts = int16_t __attribute__((vector_size(16)));
    const Shorts low = Shorts{} + int16_t(to.min - to.zero_point), high = Shorts{} + int16_t(to.max - to.zero_point);
    const auto levels = [&](Ints first, Ints second) {
        const auto packed = Shorts(__builtin_ia32_packssdw128(first, second));
        const Shorts below = packed < high ? packed : high;
        return (below > low ? below : low) + to.zero_point;
    };
    return Bytes(__builtin_ia32_packsswb128(levels(a, b), levels(c, d))) ^
           (to.is_unsigned ? Bytes{} + int8_t(INT8_MIN) : Bytes{});
}

/// Moves the second half of the bytes to the front.
ARMATURE_INLINE Bytes second_half(Bytes a)
{
    return __builtin_shufflevector(a, a, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7);
}

/// Writes the first `count` bytes. It is fastest if `count` is known to the compiler.
ARMATURE_INLINE void store_bytes(int8_t *target, Bytes value, size_t count)
{
    __builtin_memcpy(target, &value, count);
}

} // namespace arm_compute::simd::ARMATURE_ISA
