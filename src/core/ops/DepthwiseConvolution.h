#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Convolves each channel with `multiplier` filters of its own, in the layout of Src. Bias is optional.
/// Weights are (channels * multiplier, width, height) in NHWC and (width, height, channels * multiplier) in NCHW.
struct DepthwiseConvolution {
    static constexpr const char *name = "DepthwiseConvolution";
    enum Input { Src, Weights, Bias };

    PadStrideInfo window;
    Size2D dilation{1, 1};
    size_t multiplier = 1;
    ActivationLayerInfo activation;
};

Status infer(const DepthwiseConvolution &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
