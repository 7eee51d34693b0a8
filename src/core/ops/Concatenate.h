#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Joins any number of inputs along one axis.
struct Concatenate {
    static constexpr const char *name = "Concatenate";

    size_t axis = 0;
};

Status infer(const Concatenate &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
