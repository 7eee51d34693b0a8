#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/Size3D.h"
#include "arm_compute/core/types/Extents.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"

namespace arm_compute {

/// The options of a 3-D convolution.
struct Conv3dInfo {
    Conv3dInfo() = default;
    Conv3dInfo(const Size3D &steps, const Padding3D &pad, const ActivationLayerInfo &activation,
               const Size3D &tap_spacing, const DimensionRoundingType &round, bool fast_math)
        : stride(steps), padding(pad), act_info(activation), dilation(tap_spacing), round_type(round),
          enable_fast_math(fast_math)
    {
    }

    Size3D stride{1, 1, 1};
    Padding3D padding;
    ActivationLayerInfo act_info;
    Size3D dilation{1, 1, 1};
    DimensionRoundingType round_type = DimensionRoundingType::FLOOR;
    bool enable_fast_math = false;
};

} // namespace arm_compute
