#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/function_info/GEMMInfo.h"
#include "src/core/ops/Inputs.h"

#include <optional>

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
    /// Dimension 2 of B is read as its dimension 3, so A (depth, rows, 1, batch) goes with B (columns, depth, batch).
    bool batch_in_dimension_3 = false;
    /// If not 0, the output is (columns, rows / output_height, output_height, batches).
    size_t output_height = 0;
    ActivationLayerInfo activation;
    bool fast_math = false;
    WeightFormat weight_format = WeightFormat::UNSPECIFIED;
    bool wide_sums = false; ///< F16 is summed in F32 throughout.
    /// BFLOAT16 may give F32. UNKNOWN means the type of A.
    DataType output_type = DataType::UNKNOWN;
    /// If present, this is ACL's GEMMLowp: the offsets of A and B are added to their values. The output is 8-bit
    /// if there is a stage, and otherwise S32 or F32. Only for F32, which C then is too, do their scales play a part.
    std::optional<GEMMLowpOutputStageInfo> lowp;
};

Status infer(const MatMul &op, const Inputs &inputs, TensorInfo &output);

/// The sizes of one product of the batch.
struct MatMulShape {
    size_t depth, rows, columns;
};

/// For inputs that `infer` accepts.
MatMulShape shape_of(const MatMul &op, const Inputs &inputs);

} // namespace arm_compute::ops
