#include "arm_compute/core/Rounding.h"

#include "arm_compute/core/Error.h"
#include "arm_compute/core/QuantizationInfo.h"

#include <climits>
#include <cmath>

namespace arm_compute {

int round(float x, RoundingPolicy rounding_policy)
{
    if (std::isnan(x)) return 0;
    const double value = std::clamp<double>(x, INT_MIN, INT_MAX);
    switch (rounding_policy) {
    case RoundingPolicy::TO_NEAREST_UP: return static_cast<int>(std::round(value));
    // Unlike nearbyint, remainder does not depend on the rounding mode.
    case RoundingPolicy::TO_NEAREST_EVEN: return static_cast<int>(value - std::remainder(value, 1.0));
    default: return static_cast<int>(value);
    }
}

int64_t detail::quantize_unbounded(float value, float scale, int32_t offset, RoundingPolicy rounding)
{
    ARM_COMPUTE_ERROR_ON_MSG(scale == 0, "the quantization scale is 0; give the tensor a QuantizationInfo");
    return int64_t{round(value / scale, rounding)} + offset;
}

} // namespace arm_compute
