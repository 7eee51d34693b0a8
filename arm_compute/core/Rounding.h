#pragma once

namespace arm_compute {

enum class RoundingPolicy {
    TO_ZERO,
    TO_NEAREST_UP, ///< Ties go away from zero.
    TO_NEAREST_EVEN,
};

/// Saturates to the range of int. NaN gives 0.
int round(float x, RoundingPolicy rounding_policy);

} // namespace arm_compute
