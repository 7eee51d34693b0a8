#pragma once

#include "src/core/ops/Indexing.h"

namespace arm_compute::ops {

/// Src, with Updates combined into what the indices select. Updates have the shape of that selection. Those that meet
/// are applied in the order of their indices.
struct Scatter {
    static constexpr const char *name = "Scatter";
    enum Input { Src, Indices, Updates };
    /// Replace takes any type. The others take floats and plain integers, which wrap.
    enum class Combine { Replace, Add, Multiply, Max, Min };

    Indexing indexing;
    Combine combine = Combine::Replace;
};

Status infer(const Scatter &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
