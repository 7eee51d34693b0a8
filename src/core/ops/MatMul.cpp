#include "src/core/ops/MatMul.h"

#include "src/core/ops/QuantizedWeights.h"

#include <algorithm>

namespace arm_compute::ops {
namespace {

constexpr size_t max_rank = TensorShape::num_max_dimensions;

size_t size_along(const TensorShape &shape, size_t dimension)
{
    return dimension < max_rank ? shape[dimension] : 1;
}

Status require_options(const MatMul &op)
{
    ARMATURE_REQUIRE(!op.a_is_image || !op.transpose_a, "A cannot be both an image and transposed");
    ARMATURE_REQUIRE(!op.a_is_image || !op.batch_in_dimension_3,
                     "batch_in_dimension_3 is set, but is only for an A that is not an image");
    ARMATURE_REQUIRE(!op.transpose_b || !is_fixed_format(op.weight_format),
                     "B cannot be both transposed and in a fixed weight format");
    return {};
}

/// Adds the broadcast batch dimensions of A and B to `shape`, from its dimension `first` on.
Status append_batches(const MatMul &op, const TensorShape &a, const TensorShape &b, size_t first, TensorShape &shape)
{
    for (size_t i = 0; i < max_rank; ++i) {
        const size_t in_a = size_along(a, i + (op.a_is_image ? 3 : 2));
        const size_t in_b = op.batch_in_dimension_3 ? (i == 0 ? 1 : size_along(b, i + 1)) : size_along(b, i + 2);
        ARMATURE_REQUIRE(in_a == in_b || in_a == 1 || in_b == 1, "A of shape ", a, " has a batch of ", in_a,
                         " where B of shape ", b, " has ", in_b, ", but they must be equal or 1");
        if (in_a == 1 && in_b == 1) continue;
        ARMATURE_REQUIRE(first + i < max_rank, "A of shape ", a, " and B of shape ", b, " give an output of more than ",
                         max_rank, " dimensions");
        shape.set(first + i, std::max(in_a, in_b));
    }
    return {};
}

bool gives_floats(const MatMul &op)
{
    return op.lowp && op.lowp->type == GEMMLowpOutputStageType::NONE && op.output_type == DataType::F32;
}

/// PyTorch gives GEMMLowp its row of biases as a column.
bool is_column_of_biases(const MatMul &op, const ITensorInfo &c, size_t columns)
{
    return op.lowp && same_shape(c.tensor_shape(), {1U, columns});
}

Status require_output_type(const MatMul &op, const ITensorInfo &a, const ITensorInfo *c, TensorInfo &output)
{
    const DataType type = a.data_type();
    if (type != DataType::QASYMM8 && type != DataType::QASYMM8_SIGNED) {
        ARMATURE_REQUIRE(!op.lowp, "A has type ", type, ", but must be QASYMM8 or QASYMM8_SIGNED");
        return type == DataType::BFLOAT16 ? require_type("the output", output, {type, DataType::F32})
                                          : require_type("the output", output, {type});
    }
    ARMATURE_REQUIRE(op.alpha == 1.f && (!c || op.beta == 1.f), "alpha and beta are ", op.alpha, " and ", op.beta,
                     ", but must be 1 for quantized types");
    if (c && !is_column_of_biases(op, *c, output.dimension(0)))
        ARM_COMPUTE_RETURN_ON_ERROR(require_shape("C", *c, TensorShape(output.dimension(0))));
    const bool gives_sums = op.lowp && op.lowp->type == GEMMLowpOutputStageType::NONE;
    ARMATURE_REQUIRE(gives_sums || !op.accumulate,
                     "accumulate is set, but a quantized product can add only to an S32 or F32 output");
    if (gives_floats(op)) {
        output.set_quantization_info({});
        return c ? require_type("C", *c, {DataType::F32}) : Status{};
    }
    if (!gives_sums) return require_type("the output", output, {DataType::QASYMM8, DataType::QASYMM8_SIGNED});
    ARMATURE_REQUIRE(!op.activation.enabled(), "an activation is set, but an S32 output can have none");
    output.set_data_type(DataType::S32).set_quantization_info({});
    return {};
}

} // namespace

MatMulShape shape_of(const MatMul &op, const Inputs &inputs)
{
    const TensorShape &a = inputs[MatMul::A]->tensor_shape(), &b = inputs[MatMul::B]->tensor_shape();
    const size_t rows = op.a_is_image ? a[1] * a[2] : a[op.transpose_a ? 0 : 1];
    return {a[op.transpose_a ? 1 : 0], rows, b[op.transpose_b ? 1 : 0]};
}

Status infer(const MatMul &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *a = optional(inputs, MatMul::A), *b = optional(inputs, MatMul::B);
    const ITensorInfo *c = optional(inputs, MatMul::C);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("A", a));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("B", b));
    if (c) ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("C", c));
    ARM_COMPUTE_RETURN_ON_ERROR(require_options(op));
    ARMATURE_REQUIRE(op.transpose_b || weights_per_element(*b) == 1, "B has type ", b->data_type(),
                     ", so it must be (depth / 2, columns): set adj_rhs, pretranspose_B or transpose_right");

    const MatMulShape sizes = shape_of(op, inputs);
    const size_t depth_of_b = b->dimension(op.transpose_b ? 0 : 1) * weights_per_element(*b);
    ARMATURE_REQUIRE(depth_of_b == sizes.depth, "A of shape ", a->tensor_shape(), " has a depth of ", sizes.depth,
                     ", but B of shape ", b->tensor_shape(), " has ", depth_of_b);
    ARM_COMPUTE_RETURN_ON_ERROR(
        has_only_weights_quantized(*a, *b)
            ? require_weights_quantized({"A", a}, {"B", b}, {"C", c}, sizes.depth, sizes.columns, op.weight_format)
            : require_product_types({"A", a}, {"B", b}, {"C", gives_floats(op) ? nullptr : c}, sizes.columns,
                                    op.weight_format));

    const size_t height = op.output_height;
    ARMATURE_REQUIRE(height == 0 || sizes.rows % height == 0, "the height of the output is ", height,
                     ", but must divide the ", sizes.rows, " rows of A");
    const TensorShape matrix =
        height == 0 ? TensorShape(sizes.columns, sizes.rows) : TensorShape(sizes.columns, sizes.rows / height, height);
    TensorShape shape = matrix;
    ARM_COMPUTE_RETURN_ON_ERROR(append_batches(op, a->tensor_shape(), b->tensor_shape(), height == 0 ? 2 : 3, shape));

    if (c && !is_column_of_biases(op, *c, sizes.columns)) {
        const TensorShape &given = c->tensor_shape();
        ARMATURE_REQUIRE(same_shape(given, TensorShape(sizes.columns)) || same_shape(given, matrix) ||
                             same_shape(given, shape),
                         "C has the shape ", given, ", but must be one row, one matrix or the whole of ", shape);
    }
    output = tensor_like(*a, shape);
    if (op.output_type != DataType::UNKNOWN) output.set_data_type(op.output_type);
    return require_output_type(op, *a, c, output);
}

} // namespace arm_compute::ops
