#pragma once

#include <cstdint>

namespace arm_compute {

/// A scale as multiplier * 2^(left + exponent - 31). Applying it rounds once, with ties upward, which is what makes
/// integer results the same on every ISA.
struct FixedPoint {
    int32_t multiplier = 0; ///< In Q31: from 2^30 up, unless the scale is tiny or was given as a multiplier.
    int32_t exponent = -2;  ///< From -31 to -2, so that a truncating multiply cannot affect the rounding.
    int32_t left = 0;       ///< A saturating shift before the multiply. It is 0 for scales under 1/4.

    /// `scale` is finite and not negative.
    static FixedPoint of(double scale);
    /// multiplier * 2^(-right_shift - 31)
    static FixedPoint of(int32_t multiplier, int32_t right_shift);
};

} // namespace arm_compute
