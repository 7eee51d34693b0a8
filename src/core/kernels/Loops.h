// Small aids for writing hot loops.
#pragma once

#include "src/core/simd/Simd.h"

/// After a lambda's parameters: vectors stay in registers only if it is inlined.
#define ARMATURE_LAMBDA __attribute__((always_inline))

namespace arm_compute::kernels::ARMATURE_ISA {

#ifdef ARMATURE_SCALABLE
constexpr size_t max_vector_bytes = 256;
#else
constexpr size_t max_vector_bytes = sizeof(Floats);
#endif

/// Hides where a pointer or index came from. The compiler would otherwise give each access of an unrolled loop an
/// induction variable of its own, and run out of registers.
template <typename T>
ARMATURE_INLINE void keep_in_register(T &value)
{
    // Through a copy, or an array that `value` is part of would have to stay in memory.
    T copy = value;
    asm("" : "+r"(copy));
    value = copy;
}

/// The addresses of up to `Count` items a stride apart, at the least cost to a loop that visits them in order.
template <size_t Count>
class Steps {
public:
    ARMATURE_INLINE explicit Steps(ptrdiff_t stride)
    {
        ARMATURE_UNROLL
        for (size_t i = 0; i < kept; ++i) keep_in_register(offsets_[i] = ptrdiff_t(i + 1) * stride);
    }

    /// Call it with each `index` in turn and the same `base`, which it may move on.
    template <typename T>
    ARMATURE_INLINE T *next(T *&base, size_t index) const
    {
        if (index > 0 && index % kept == 0 && index + 1 < Count)
            keep_in_register(base = at_bytes<T>(base, offsets_[kept - 1]));
        else if (index > 0)
            return at_bytes<T>(base, offsets_[(index - 1) % kept]);
        return base;
    }

private:
#ifdef __aarch64__
    static constexpr size_t kept = larger<size_t>(1, smaller<size_t>(Count - 1, 8));
#else
    static constexpr size_t kept = 2; // There are registers for no more.
#endif
    ptrdiff_t offsets_[kept];
};

/// Bounds of which an infinite one costs a branch, instead of an instruction for each vector. They are read from
/// memory when needed, which leaves the registers to the loop before.
class Clamp {
public:
    ARMATURE_INLINE Clamp(const float &low, const float &high)
        : low_(low), high_(high), bounds_(int(low > -__builtin_inff()) | int(high < __builtin_inff()) << 1)
    {
        keep_in_register(bounds_);
    }

    template <typename T, size_t Count, typename Vectors>
    ARMATURE_INLINE void apply(Vectors &values) const
    {
        if (__builtin_expect(bounds_ & 1, 1)) {
            ARMATURE_UNROLL
            for (size_t i = 0; i < Count; ++i) values[i] = max(splat(T(low_)), values[i]);
        }
        if (bounds_ & 2) {
            ARMATURE_UNROLL
            for (size_t i = 0; i < Count; ++i) values[i] = min(splat(T(high_)), values[i]);
        }
    }

private:
    const float &low_, &high_;
    int bounds_;
};

} // namespace arm_compute::kernels::ARMATURE_ISA
