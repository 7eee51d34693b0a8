#include "src/core/ops/Reorder.h"

namespace arm_compute::ops {

Status infer(const Reorder &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Reorder::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src, 4));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("input", *src, {DataType::F32}));
    TensorShape shape = src->tensor_shape();
    const size_t depth = Reorder::depth_dimension(*src);
    ARMATURE_REQUIRE(shape.total_size_lower(depth) == 1, "input has shape ", shape,
                     ", but must be (depth, outputs) or (1, 1, depth, outputs)");
    ARMATURE_REQUIRE(is_fixed_format(op.format) && interleave_by(op.format) > 0,
                     "the output's weight format must be a fixed one, such as OHWIo8");
    ARMATURE_REQUIRE(!is_fixed_format_fast_math(op.format) || op.type == DataType::BFLOAT16, "the output has type ",
                     op.type, ", but its weight format is for BFLOAT16");

    const auto pad = [&](size_t d, size_t multiple) { shape.set(d, (shape[d] + multiple - 1) / multiple * multiple); };
    pad(depth, size_t(block_by(op.format)));
    pad(depth + 1, size_t(interleave_by(op.format)));
    output = tensor_like(*src, shape);
    output.set_data_type(op.type);
    return require_type("the output", output, {DataType::F32, DataType::BFLOAT16});
}

} // namespace arm_compute::ops
