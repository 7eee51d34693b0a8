#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Repeats the whole input along each dimension. Where the input has size 1, that is a broadcast.
struct Tile {
    static constexpr const char *name = "Tile";
    enum Input { Src };

    std::vector<size_t> multiples; ///< From dimension 0. Later dimensions have 1.
};

Status infer(const Tile &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
