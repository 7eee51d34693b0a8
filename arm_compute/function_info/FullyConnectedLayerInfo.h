#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"

namespace arm_compute {

struct FullyConnectedLayerInfo {
    ActivationLayerInfo activation_info{};
    /// The order in which the weights expect a feature map to be flattened.
    DataLayout weights_trained_layout = DataLayout::NCHW;
    /// True for weights of shape (inputs, outputs), false for (outputs, inputs).
    bool transpose_weights = true;
    bool are_weights_reshaped = false;
    bool retain_internal_weights = false;
    bool enable_fast_math = false;
    bool fp_mixed_precision = false;

    FullyConnectedLayerInfo &set_weights_trained_layout(DataLayout layout)
    {
        weights_trained_layout = layout;
        return *this;
    }
    FullyConnectedLayerInfo &set_transpose_weights(bool transpose)
    {
        transpose_weights = transpose;
        return *this;
    }
};

} // namespace arm_compute
