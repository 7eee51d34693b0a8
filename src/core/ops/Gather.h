#pragma once

#include "src/core/ops/Indexing.h"

namespace arm_compute::ops {

/// Copies out what the indices select. Src may have any type.
struct Gather {
    static constexpr const char *name = "Gather";
    enum Input { Src, Indices };

    Indexing indexing;
};

Status infer(const Gather &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
