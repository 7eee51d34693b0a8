#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Pads in the two ways that `PaddingMode` lacks, by any amount.
struct Extend {
    static constexpr const char *name = "Extend";
    enum Input { Src };
    /// Edge repeats the nearest element, and Wrap goes on from the other end.
    enum class Mode { Edge, Wrap };

    PaddingList padding;
    Mode mode = Mode::Edge;
};

Status infer(const Extend &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
