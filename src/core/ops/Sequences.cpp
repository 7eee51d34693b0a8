#include "src/core/ops/Sequences.h"

namespace arm_compute::ops {

namespace {

/// Gives an output like the input.
Status infer_sequences(size_t axis, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, 0);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARMATURE_REQUIRE(axis < TensorShape::num_max_dimensions, "axis is ", axis, ", but must be below ",
                     TensorShape::num_max_dimensions);
    output = tensor_like(*src, src->tensor_shape());
    return {};
}

/// Gives the best `count` of each sequence.
Status infer_ranked(size_t axis, size_t count, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(infer_sequences(axis, inputs, output));
    TensorShape shape = output.tensor_shape();
    ARMATURE_REQUIRE(shape[axis] <= INT32_MAX, "the axis has ", shape[axis], " elements, but may have at most ",
                     INT32_MAX);
    ARMATURE_REQUIRE(count >= 1 && count <= shape[axis], "k is ", count, ", but must be from 1 to the axis's size, ",
                     shape[axis]);
    if (shape[axis] != count) shape.set(axis, count);
    output = tensor_like(output, shape);
    return {};
}

Status make_positions(DataType type, TensorInfo &output)
{
    output = retyped(output, type);
    return require_type("the output", output, {DataType::S32, DataType::U32, DataType::S64, DataType::U64});
}

} // namespace

Status infer(const ArgExtreme &op, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(infer_ranked(op.axis, 1, inputs, output));
    return make_positions(op.type, output);
}

Status infer(const TopK &op, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(infer_ranked(op.axis, op.k, inputs, output));
    return op.index_type == DataType::UNKNOWN ? Status() : make_positions(op.index_type, output);
}

Status infer(const CumulativeSum &op, const Inputs &inputs, TensorInfo &output)
{
    return infer_sequences(op.axis, inputs, output);
}

Status infer(const LocalResponseNormalization &op, const Inputs &inputs, TensorInfo &output)
{
    ARMATURE_REQUIRE(op.bias >= 0 && op.alpha >= 0, "bias is ", op.bias, " and alpha is ", op.alpha,
                     ", but neither may be negative");
    return infer_sequences(op.axis, inputs, output);
}

} // namespace arm_compute::ops
