#pragma once

#include "arm_compute/core/PixelValue.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Adds elements before and after each dimension.
struct Pad {
    static constexpr const char *name = "Pad";
    enum Input { Src };

    PaddingList padding;
    PaddingMode mode = PaddingMode::CONSTANT;
    PixelValue value;
};

Status infer(const Pad &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
