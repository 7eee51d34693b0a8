#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// exp(beta * x), normalised along one axis; or its logarithm.
struct Softmax {
    static constexpr const char *name = "Softmax";
    enum Input { Src };

    float beta = 1.f;
    int axis = 0; ///< A negative axis counts from the slowest dimension.
    bool logarithm = false;

    /// The axis, counted from the fastest dimension.
    size_t dimension(const ITensorInfo &src) const;
};

Status infer(const Softmax &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
