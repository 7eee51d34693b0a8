#include "src/core/ops/Convolution.h"

#include "src/core/ops/Product.h"

#include <algorithm>

namespace arm_compute::ops {
namespace {

Status require_winograd(const Convolution &op, const ImageShape &filters)
{
    const auto [stride_x, stride_y] = op.window.stride();
    // The Compute Library's sizes. oneDNN offers every filter here first, and relies on the refusal of the others.
    const size_t shorter = std::min(filters.width, filters.height), longer = std::max(filters.width, filters.height);
    ARMATURE_REQUIRE(((longer == 3 || longer == 5) && (shorter == 1 || shorter == longer)) ||
                         (longer == 7 && shorter == 1),
                     "weights has ", filters.width, "x", filters.height,
                     " filters, but Winograd needs 3x3, 5x5, or one row or column of 3, 5 or 7");
    ARMATURE_REQUIRE(stride_x == 1 && stride_y == 1, "the stride is ", stride_x, "x", stride_y,
                     ", but Winograd needs 1x1");
    ARMATURE_REQUIRE(op.dilation.width == 1 && op.dilation.height == 1, "the dilation is ", op.dilation.width, "x",
                     op.dilation.height, ", but Winograd needs 1x1");
    ARMATURE_REQUIRE(op.groups == 1, "the number of groups is ", op.groups, ", but Winograd needs 1");
    ARMATURE_REQUIRE(!is_fixed_format(op.weight_format), "weights has a fixed format, but Winograd needs plain ones");
    return {};
}

} // namespace

Status infer(const Convolution &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Convolution::Src), *weights = optional(inputs, Convolution::Weights);
    ARM_COMPUTE_RETURN_ON_ERROR(require_images_and_filters(src, weights));
    const DataLayout layout = src->data_layout();
    const ImageShape image = ImageShape::of(src->tensor_shape(), layout);
    const ImageShape filters = ImageShape::of(weights->tensor_shape(), layout);

    ARM_COMPUTE_RETURN_ON_ERROR(require_groups(op.groups, image, filters));
    ARMATURE_REQUIRE(op.groups == 1 || !is_fixed_format(op.weight_format), "the number of groups is ", op.groups,
                     ", but must be 1 with a fixed weight format");
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_layer_operands(*src, *weights, optional(inputs, Convolution::Bias), filters.batches, op.weight_format));
    if (op.method == Convolution::Method::Winograd) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_type("src", *src, {DataType::F32, DataType::F16}));
        ARM_COMPUTE_RETURN_ON_ERROR(require_winograd(op, filters));
    }

    Size2D size;
    ARM_COMPUTE_RETURN_ON_ERROR(
        slide({image.width, image.height}, {filters.width, filters.height}, op.dilation, op.window, size));
    const TensorShape shape = ImageShape{filters.batches, size.width, size.height, image.batches}.in(layout);
    if (const ITensorInfo *residual = optional(inputs, Convolution::Residual)) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("residual", residual));
        ARM_COMPUTE_RETURN_ON_ERROR(require_shape("residual", *residual, shape));
        ARM_COMPUTE_RETURN_ON_ERROR(require_type("residual", *residual, {src->data_type()}));
    }
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
