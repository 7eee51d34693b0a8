#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Keeps a triangle of each matrix of (columns, rows, batches...), and makes the rest zero.
struct Triangle {
    static constexpr const char *name = "Triangle";
    enum Input { Src };

    bool upper = true; ///< Keeps column - row >= diagonal; otherwise column - row <= diagonal.
    int64_t diagonal = 0;
};

Status infer(const Triangle &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
