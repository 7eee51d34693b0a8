// The vector layer for SVE, at any vector length. Include Simd.h instead.
#pragma once

#include <arm_sve.h>

namespace arm_compute::simd::ARMATURE_ISA {

using Floats = svfloat32_t;
using Part = svbool_t;

constexpr size_t register_count = 32;

template <typename T>
ARMATURE_INLINE size_t lanes()
{
    return sizeof(T) == 8 ? svcntd() : sizeof(T) == 4 ? svcntw() : sizeof(T) == 2 ? svcnth() : svcntb();
}

template <typename T>
ARMATURE_INLINE Part first_lanes(size_t count)
{
    return svwhilelt_b8(uint64_t(0), uint64_t(count * sizeof(T)));
}

ARMATURE_INLINE Part all()
{
    return svptrue_b8();
}

/// Every contiguous load and store takes its pointer through this. Clang 14 otherwise retypes the pointer as one to
/// vectors, and then folds byte offsets from it as if a vector had 16 bytes.
template <typename T>
ARMATURE_INLINE T *address(T *pointer)
{
#if defined(__clang__) && __clang_major__ < 15
    asm("" : "+r"(pointer));
#endif
    return pointer;
}

ARMATURE_INLINE Floats splat(float value)
{
    return svdup_f32(value);
}
ARMATURE_INLINE Floats load(const float *source, Part part = all())
{
    return svld1(part, address(source));
}
ARMATURE_INLINE void store(float *target, Floats value, Part part = all())
{
    svst1(part, address(target), value);
}

ARMATURE_INLINE Floats add(Floats a, Floats b)
{
    return svadd_x(all(), a, b);
}
ARMATURE_INLINE Floats sub(Floats a, Floats b)
{
    return svsub_x(all(), a, b);
}
ARMATURE_INLINE Floats mul(Floats a, Floats b)
{
    return svmul_x(all(), a, b);
}
ARMATURE_INLINE Floats mul_add(Floats sum, Floats a, Floats b)
{
    return svmla_x(all(), sum, a, b);
}
ARMATURE_INLINE Floats max(Floats a, Floats b)
{
    return svmax_x(all(), b, a);
}
ARMATURE_INLINE Floats min(Floats a, Floats b)
{
    return svmin_x(all(), b, a);
}

ARMATURE_INLINE Floats div(Floats a, Floats b)
{
    return svdiv_x(all(), a, b);
}
ARMATURE_INLINE Floats sqrt(Floats a)
{
    return svsqrt_x(all(), a);
}
ARMATURE_INLINE Floats abs(Floats a)
{
    return svabs_x(all(), a);
}
ARMATURE_INLINE Floats negate(Floats a)
{
    return svneg_x(all(), a);
}

ARMATURE_INLINE float sum_of_lanes(Floats a)
{
    return svaddv(all(), a);
}
ARMATURE_INLINE float max_of_lanes(Floats a)
{
    return svmaxv(all(), a);
}

using Ints = svint32_t;
using Mask = svbool_t;

ARMATURE_INLINE Mask less(Floats a, Floats b)
{
    return svcmplt(all(), a, b);
}
ARMATURE_INLINE Floats select(Mask mask, Floats inside, Floats outside)
{
    return svsel(mask, inside, outside);
}

ARMATURE_INLINE Ints splat(int32_t value)
{
    return svdup_s32(value);
}
ARMATURE_INLINE Ints bits_of(Floats a)
{
    return svreinterpret_s32(a);
}
ARMATURE_INLINE Floats from_bits(Ints a)
{
    return svreinterpret_f32(a);
}
ARMATURE_INLINE Floats to_floats(Ints a)
{
    return svcvt_f32_x(all(), a);
}
ARMATURE_INLINE Ints add(Ints a, Ints b)
{
    return svadd_x(all(), a, b);
}
ARMATURE_INLINE Ints sub(Ints a, Ints b)
{
    return svsub_x(all(), a, b);
}
ARMATURE_INLINE Ints bit_and(Ints a, Ints b)
{
    return svand_x(all(), a, b);
}
ARMATURE_INLINE Ints bit_or(Ints a, Ints b)
{
    return svorr_x(all(), a, b);
}
template <int bits>
ARMATURE_INLINE Ints shift_left(Ints a)
{
    return svlsl_x(all(), a, bits);
}
template <int bits>
ARMATURE_INLINE Ints shift_right(Ints a)
{
    return svasr_x(all(), a, bits);
}

/// An array of SVE vectors is not allowed, but one of pointers to named vectors is. Once the loops over it are
/// unrolled, the optimiser removes the pointers and the unused vectors.
template <typename V>
struct VectorArray {
    V *const vectors[32];

    ARMATURE_INLINE V &operator[](size_t index) const { return *vectors[index]; }
};

#define ARMATURE_NAMES_8(prefix) prefix##0, prefix##1, prefix##2, prefix##3, prefix##4, prefix##5, prefix##6, prefix##7
#define ARMATURE_NAMES_32(prefix)                                                                                      \
    ARMATURE_NAMES_8(prefix##_a), ARMATURE_NAMES_8(prefix##_b), ARMATURE_NAMES_8(prefix##_c),                          \
        ARMATURE_NAMES_8(prefix##_d)
// NOLINTBEGIN(bugprone-macro-parentheses): names are pasted.
#define ARMATURE_VECTORS(T, name, count)                                                                               \
    static_assert((count) <= 32);                                                                                      \
    Vector<T> ARMATURE_NAMES_32(name);                                                                                 \
    const VectorArray<Vector<T>> name = {{ARMATURE_NAMES_32(&name)}}
// NOLINTEND(bugprone-macro-parentheses)

} // namespace arm_compute::simd::ARMATURE_ISA
