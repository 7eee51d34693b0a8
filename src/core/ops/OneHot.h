#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Inserts a dimension of size `depth` at `axis` of Indices (S32, S64 or U32). Values has two elements, of the output's
/// type: the second goes where an index points, and the first everywhere else. An index out of range points nowhere.
struct OneHot {
    static constexpr const char *name = "OneHot";
    enum Input { Indices, Values };

    size_t axis = 0, depth = 1;
    bool counts_from_end = true; ///< Whether -1 is the last element, or out of range.
};

Status infer(const OneHot &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
