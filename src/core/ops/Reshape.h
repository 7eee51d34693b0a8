#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// The same elements in the same order, under another shape.
struct Reshape {
    static constexpr const char *name = "Reshape";
    enum Input { Src };

    TensorShape shape;
};

Status infer(const Reshape &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
