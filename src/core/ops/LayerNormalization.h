#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// (src - mean) / sqrt(variance + epsilon) * scale + shift, with the mean and variance of each line along dimension 0.
/// Scale and Shift are optional, and are one such line each.
struct LayerNormalization {
    static constexpr const char *name = "LayerNormalization";
    enum Input { Src, Scale, Shift };

    float epsilon = 1e-5f;
};

Status infer(const LayerNormalization &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
