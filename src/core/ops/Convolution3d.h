#pragma once

#include "src/core/ops/AxisWindow.h"
#include "src/core/ops/Convolution.h"

namespace arm_compute::ops {

/// activation(src * weights + bias) on volumes of (channels, width, height, depth, batches), whatever their layout
/// says. Weights are (channels / groups, width, height, depth, filters). Bias is optional.
struct Convolution3d {
    static constexpr const char *name = "Convolution3d";
    enum Input { Src, Weights, Bias };

    Convolution planar; ///< The width and the height, and all that is not about the window. Weights must be plain.
    AxisWindow depth;
};

Status infer(const Convolution3d &op, const Inputs &inputs, TensorInfo &output);

/// `count` NHWC images, each with the channels of that many `planes` of `volume`.
TensorInfo stacked_planes(const ITensorInfo &volume, size_t planes, size_t count);

} // namespace arm_compute::ops
