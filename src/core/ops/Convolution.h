#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// activation(src * weights + bias + residual), in the layout of Src. Bias and Residual are optional.
/// Weights are (channels / groups, width, height, filters) in NHWC and (width, height, channels / groups, filters)
/// in NCHW. Residual has the shape of the output, and may be the output itself.
struct Convolution {
    static constexpr const char *name = "Convolution";
    enum Input { Src, Weights, Bias, Residual };
    /// Winograd needs an ungrouped 3x3 filter with stride and dilation 1, and plain weights.
    enum class Method { Fastest, Gemm, Winograd };

    PadStrideInfo window;
    Size2D dilation{1, 1};
    size_t groups = 1;
    ActivationLayerInfo activation;
    Method method = Method::Fastest;
    bool fast_math = false;
    WeightFormat weight_format = WeightFormat::UNSPECIFIED; ///< A fixed format is read in place.
    bool wide_sums = false;                                 ///< F16 is summed in F32 throughout.
    size_t winograd_side = 0; ///< Of a tile's outputs, 2 or 4; anything else leaves it to the back end.
};

Status infer(const Convolution &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
