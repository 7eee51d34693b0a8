// What all layers of a fixed width share, in the compiler's vector operators. Include Simd.h instead.
// On Armv7 GCC compiles float operators one lane at a time, so intrinsics stand in for them there.
#pragma once

namespace arm_compute::simd::ARMATURE_ISA {

using Ints = int32_t __attribute__((vector_size(sizeof(Floats))));
/// Signed overflow is undefined in vectors too, so integer arithmetic is done in these.
using UnsignedInts = uint32_t __attribute__((vector_size(sizeof(Floats))));
/// The lanes in which a comparison holds.
using Mask = Ints;

ARMATURE_INLINE Ints splat(int32_t value)
{
    return Ints{} + value;
}
ARMATURE_INLINE Ints bits_of(Floats a)
{
    return Ints(a);
}
ARMATURE_INLINE Floats from_bits(Ints a)
{
    return Floats(a);
}
ARMATURE_INLINE Floats to_floats(Ints a)
{
#ifdef __arm__
    return vcvtq_f32_s32(a);
#else
    return __builtin_convertvector(a, Floats);
#endif
}
/// Wraps around, as `sub` and `shift_left` do.
ARMATURE_INLINE Ints add(Ints a, Ints b)
{
    return Ints(UnsignedInts(a) + UnsignedInts(b));
}
ARMATURE_INLINE Ints sub(Ints a, Ints b)
{
    return Ints(UnsignedInts(a) - UnsignedInts(b));
}
ARMATURE_INLINE Ints bit_and(Ints a, Ints b)
{
    return a & b;
}
ARMATURE_INLINE Ints bit_or(Ints a, Ints b)
{
    return a | b;
}
template <int bits>
ARMATURE_INLINE Ints shift_left(Ints a)
{
    return Ints(UnsignedInts(a) << bits);
}
/// Keeps the sign.
template <int bits>
ARMATURE_INLINE Ints shift_right(Ints a)
{
    return a >> bits;
}

ARMATURE_INLINE Floats div(Floats a, Floats b)
{
    return a / b;
}
ARMATURE_INLINE Floats abs(Floats a)
{
    return from_bits(bits_of(a) & INT32_MAX);
}
ARMATURE_INLINE Floats negate(Floats a)
{
    return -a;
}
/// False where either is NaN.
ARMATURE_INLINE Mask less(Floats a, Floats b)
{
#ifdef __arm__
    return Mask(vcltq_f32(a, b));
#else
    return Mask(a < b);
#endif
}
ARMATURE_INLINE Floats select(Mask mask, Floats inside, Floats outside)
{
    return mask ? inside : outside;
}

} // namespace arm_compute::simd::ARMATURE_ISA
