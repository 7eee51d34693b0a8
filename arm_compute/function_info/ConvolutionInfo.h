#pragma once

#include "arm_compute/core/Size2D.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"

namespace arm_compute {

/// The options of a depthwise convolution.
struct ConvolutionInfo {
    ConvolutionInfo() = default;
    ConvolutionInfo(const PadStrideInfo &pad_stride, unsigned int multiplier, const ActivationLayerInfo &activation,
                    const Size2D &tap_spacing)
        : pad_stride_info(pad_stride), depth_multiplier(multiplier), act_info(activation), dilation(tap_spacing)
    {
    }

    PadStrideInfo pad_stride_info;
    unsigned int depth_multiplier = 1;
    ActivationLayerInfo act_info;
    Size2D dilation{1, 1};
};

} // namespace arm_compute
