#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// activation(src x weights + bias). Src is (depth, rows...), or images whose first three dimensions flatten to the
/// depth. Weights are (depth, outputs), or (outputs, depth) without `transpose_weights`. Bias is optional.
struct FullyConnected {
    static constexpr const char *name = "FullyConnected";
    enum Input { Src, Weights, Bias };

    bool transpose_weights = true;
    /// The order in which the weights expect an image to be flattened.
    DataLayout trained_layout = DataLayout::NCHW;
    ActivationLayerInfo activation;
    bool fast_math = false;
    WeightFormat weight_format = WeightFormat::UNSPECIFIED;
    bool wide_sums = false; ///< F16 is summed in F32 throughout.
};

Status infer(const FullyConnected &op, const Inputs &inputs, TensorInfo &output);

struct FullyConnectedShape {
    size_t depth, outputs, rows;
    bool flattens; ///< The depth is spread over the first three dimensions of Src, rather than all in the first.
};

/// For inputs that `infer` accepts.
FullyConnectedShape shape_of(const FullyConnected &op, const Inputs &inputs);

} // namespace arm_compute::ops
