#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Lays out F32 weights, (depth, outputs) or (1, 1, depth, outputs), in a fixed format. The output's shape is padded
/// to the format's block and interleave.
struct Reorder {
    static constexpr const char *name = "Reorder";
    enum Input { Src };

    WeightFormat format = WeightFormat::UNSPECIFIED;
    DataType type = DataType::F32; ///< Or BFLOAT16.
    /// The elements of Src, taken in order, run through the outputs first.
    bool transposed = false;

    static size_t depth_dimension(const ITensorInfo &src) { return src.tensor_shape().total_size_upper(2) > 1 ? 2 : 0; }
};

Status infer(const Reorder &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
