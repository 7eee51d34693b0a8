#pragma once

#include <cstddef>
#include <cstdint>

namespace arm_compute {

// Sizes saturate at SIZE_MAX, so a whole formula can be worked out first and checked once, with is_addressable.

constexpr size_t saturating_add(size_t a, size_t b)
{
    size_t sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? SIZE_MAX : sum;
}

template <typename... Rest>
constexpr size_t saturating_mul(size_t a, size_t b, Rest... rest)
{
    size_t product = 0;
    if (__builtin_mul_overflow(a, b, &product)) product = SIZE_MAX;
    if constexpr (sizeof...(rest) == 0)
        return product;
    else
        return saturating_mul(product, rest...);
}

/// Whether an object of this size can exist.
constexpr bool is_addressable(size_t size)
{
    return size <= static_cast<size_t>(PTRDIFF_MAX);
}

} // namespace arm_compute
