// Elements as the real numbers that they stand for. Each step here is one correctly rounded operation, so levels do
// not depend on the ISA as long as what happens between a load and a store has no `mul_add`.
#pragma once

#include "src/core/kernels/Affine.h"
#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {

template <typename T, typename Lanes>
ARMATURE_INLINE Vector<Lane<T>> load_value(const T *source, Lanes part, [[maybe_unused]] Affine levels)
{
    if constexpr (Element<T>::is_integer)
        return mul(to_floats(sub(load_ints(source, part), splat(levels.zero_point))), splat(levels.scale));
    else
        return load(source, part);
}

/// One element in every lane.
template <typename T>
ARMATURE_INLINE Vector<Lane<T>> repeat_value(T element, [[maybe_unused]] Affine levels)
{
    if constexpr (sizeof(T) == sizeof(Lane<T>)) {
        return splat(element);
    } else {
        T copies[max_vector_bytes / sizeof(float)];
        for (T &copy : copies) copy = element;
        return load_value(copies, Whole(), levels);
    }
}

/// Writes the nearest level from `low` to `high`, with ties to an even number of steps. NaN counts as 0.
template <typename T, typename Lanes>
ARMATURE_INLINE void store_level(T *target, Floats value, Lanes part, Affine levels, float low = Element<T>::lowest,
                                 float high = Element<T>::highest)
{
    const auto zero_point = float(levels.zero_point);
    Floats steps = div(value, splat(levels.scale));
    steps = select(is_number(steps), steps, splat(0.f));
    steps = min(splat(high - zero_point), max(splat(low - zero_point), steps));
    const Floats rounder = splat(0x1.8p23f); // A sum with this has its integer part in its lowest bits.
    store_ints(target, add(bits_of(add(steps, rounder)), sub(splat(levels.zero_point), bits_of(rounder))), part);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
