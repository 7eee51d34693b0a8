#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Takes each element from one of two tensors of any one type and quantization. All three inputs may broadcast.
struct Select {
    static constexpr const char *name = "Select";
    enum Input { Condition /* U8, where all but 0 is true */, WhenTrue, WhenFalse };
};

Status infer(const Select &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
