#include "src/core/ops/DepthwiseConvolution.h"

#include "src/core/ops/Product.h"

namespace arm_compute::ops {

Status infer(const DepthwiseConvolution &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, DepthwiseConvolution::Src);
    const ITensorInfo *weights = optional(inputs, DepthwiseConvolution::Weights);
    ARM_COMPUTE_RETURN_ON_ERROR(require_images_and_filters(src, weights));
    const DataLayout layout = src->data_layout();
    const ImageShape image = ImageShape::of(src->tensor_shape(), layout);
    const ImageShape filters = ImageShape::of(weights->tensor_shape(), layout);

    ARMATURE_REQUIRE(filters.channels % image.channels == 0 && filters.channels / image.channels == op.multiplier,
                     "weights has ", filters.channels, " channels, but needs the ", image.channels,
                     " of src times the depth multiplier, ", op.multiplier);
    // oneDNN repeats the channel count in a fourth dimension that its buffer does not have.
    ARMATURE_REQUIRE(filters.batches == 1 || filters.batches == filters.channels, "weights has the shape ",
                     weights->tensor_shape(), ", but must have three dimensions");
    ARM_COMPUTE_RETURN_ON_ERROR(require_layer_operands(*src, *weights, optional(inputs, DepthwiseConvolution::Bias),
                                                       filters.channels, WeightFormat::UNSPECIFIED));

    Size2D size;
    ARM_COMPUTE_RETURN_ON_ERROR(
        slide({image.width, image.height}, {filters.width, filters.height}, op.dilation, op.window, size));
    output = tensor_like(*src, ImageShape{filters.channels, size.width, size.height, image.batches}.in(layout));
    return {};
}

} // namespace arm_compute::ops
