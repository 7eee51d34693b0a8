#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// A transposed convolution: tap k of input x is added to output x * stride + k * dilation - padding. The tensors are
/// those of a Convolution, with plain weights. Bias is optional.
struct Deconvolution {
    static constexpr const char *name = "Deconvolution";
    enum Input { Src, Weights, Bias };

    PadStrideInfo window; ///< The padding is cut off the output.
    Size2D dilation{1, 1};
    Size2D output_padding{0, 0}; ///< More columns and rows at the right and the bottom.
    size_t groups = 1;
    ActivationLayerInfo activation;
    bool fast_math = false;
    bool wide_sums = false; ///< F16 is summed in F32 throughout.
};

Status infer(const Deconvolution &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
