#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Applies a function to each element.
struct Activation {
    static constexpr const char *name = "Activation";
    enum Input { Src };

    ActivationLayerInfo activation;
};

Status infer(const Activation &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
