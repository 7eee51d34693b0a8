#include "src/core/ops/Convolution3d.h"

namespace arm_compute::ops {

TensorInfo stacked_planes(const ITensorInfo &volume, size_t planes, size_t count)
{
    TensorInfo image =
        tensor_like(volume, {volume.dimension(0) * planes, volume.dimension(1), volume.dimension(2), count});
    image.set_data_layout(DataLayout::NHWC);
    return image;
}

Status infer(const Convolution3d &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Convolution3d::Src), *weights = optional(inputs, Convolution3d::Weights);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("src", src, 5));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("weights", weights, 5));
    ARMATURE_REQUIRE(op.planar.weight_format == WeightFormat::UNSPECIFIED,
                     "a weight format is given, but a 3-D convolution needs plain weights");

    const TensorInfo image = stacked_planes(*src, 1, 1), filters = stacked_planes(*weights, 1, weights->dimension(4));
    TensorInfo plane;
    ARM_COMPUTE_RETURN_ON_ERROR(infer(op.planar, {&image, &filters, optional(inputs, Convolution3d::Bias)}, plane));
    size_t depth = 0;
    ARM_COMPUTE_RETURN_ON_ERROR(slide_along("depth", src->dimension(3), weights->dimension(3), op.depth.dilation,
                                            op.depth.stride, op.depth.before, op.depth.after, op.planar.window.round(),
                                            depth));
    TensorShape shape = plane.tensor_shape();
    output = tensor_like(*src, shape.set(3, depth).set(4, src->dimension(4)));
    return {};
}

} // namespace arm_compute::ops
