#include "src/core/FixedPoint.h"

#include <algorithm>
#include <cmath>

namespace arm_compute {

FixedPoint FixedPoint::of(double scale)
{
    int exponent = 0;
    const int64_t multiplier = std::llround(std::ldexp(std::frexp(scale, &exponent), 31));
    return multiplier > INT32_MAX ? of(int32_t(multiplier / 2), -exponent - 1) : of(int32_t(multiplier), -exponent);
}

FixedPoint FixedPoint::of(int32_t multiplier, int32_t right_shift)
{
    // No 32-bit value survives a longer shift to the right, and every one but 0 saturates in a longer one to the left.
    if (right_shift > 31) return {};
    const int32_t left = 2 - std::clamp(right_shift, -28, 2);
    return {multiplier, -std::max(right_shift, 2), left};
}

} // namespace arm_compute
