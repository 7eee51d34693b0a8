#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Dimension i of the output is dimension order[i] of the input.
struct Permute {
    static constexpr const char *name = "Permute";
    enum Input { Src };

    PermutationVector order;
};

Status infer(const Permute &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
