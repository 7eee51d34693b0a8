#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// gamma * (src - mean) / sqrt(variance + epsilon) + beta, for each channel. Beta and Gamma are optional.
struct BatchNormalization {
    static constexpr const char *name = "BatchNormalization";
    enum Input { Src, Mean, Variance, Beta, Gamma };

    float epsilon = 0.001f;
    ActivationLayerInfo activation;
};

Status infer(const BatchNormalization &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
