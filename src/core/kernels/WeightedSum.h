#pragma once

#include "src/core/kernels/Affine.h"

namespace arm_compute::kernels {

/// A sum of levels in integers: (start + left * left_weight + right * right_weight) >> shift, in steps from the
/// output's zero point.
struct WeightedSum {
    /// With a shorter shift, the rounding of the weights could move a result by more than a quarter of a step.
    static constexpr int32_t shortest_shift = 10;

    int32_t start = 0, shift = 24;
    int16_t left_weight = 0, right_weight = 0;

    // Always inlined, since the kernels of different ISAs may share no function.
    [[gnu::always_inline]] WeightedSum(Affine left_levels, Affine right_levels, Affine dst_levels, double sign)
    {
        const double unit = 0x1p24 / dst_levels.scale;
        double left = left_levels.scale * unit, right = right_levels.scale * unit;
        for (; left > INT16_MAX || right > INT16_MAX; left /= 2, right /= 2)
            if (--shift < shortest_shift) return;
        right *= sign;
        left_weight = int16_t(nearest(left));
        right_weight = int16_t(nearest(right));
        start = (1 << (shift - 1)) - nearest(left * left_levels.zero_point + right * right_levels.zero_point);
    }

private:
    [[gnu::always_inline]] static int32_t nearest(double x) { return int32_t(x < 0 ? x - 0.5 : x + 0.5); }
};

} // namespace arm_compute::kernels
