#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Takes evenly spaced elements along each dimension: a slice, a part of a split, or a reversal.
struct Slice {
    static constexpr const char *name = "Slice";
    enum Input { Src };

    /// Element i of the output is element start + i * step. A step may be negative, or 0 to repeat an element.
    struct Range {
        size_t start = 0, count = 1;
        ptrdiff_t step = 1;
    };

    std::vector<Range> ranges; ///< From dimension 0. Later dimensions are kept whole.
};

Status infer(const Slice &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
