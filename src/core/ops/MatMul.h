#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// activation(alpha * A x B + beta * C), with A (depth, rows, batches...) and B (columns, depth, batches...).
/// A batch dimension of 1 broadcasts. C is optional: one row, one matrix, or the shape of the output.
struct MatMul {
    static constexpr const char *name = "MatMul";
    enum Input { A, B, C };

    bool transpose_a = false;
    bool transpose_b = false;
    float alpha = 1.f;
    float beta = 1.f;
    bool accumulate = false; ///< Adds what the output already holds, before the activation.
    /// A is (depth, width, height, batches), and each pixel is a row.
    bool a_is_image = false;
    /// If not 0, the output is (columns, rows / output_height, output_height, batches).
    size_t output_height = 0;
    ActivationLayerInfo activation;
    bool fast_math = false;
    WeightFormat weight_format = WeightFormat::UNSPECIFIED;
};

Status infer(const MatMul &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
