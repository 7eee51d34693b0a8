#include "src/core/ops/RegionPooling.h"

namespace arm_compute::ops {

Status infer(const RegionPooling &op, const Inputs &inputs, TensorInfo &output)
{
    // Positions are floats.
    constexpr size_t longest_side = 1 << 23, most_samples = 1024;
    const ITensorInfo *src = optional(inputs, RegionPooling::Src), *regions = optional(inputs, RegionPooling::Regions);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src, 4));
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_type("input", *src, {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("input", src->data_layout()));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("rois", regions, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("rois", *regions, {DataType::F32}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_shape("rois", *regions, {5U, regions->dimension(1)}));
    const ImageShape image = ImageShape::of(src->tensor_shape(), src->data_layout());
    ARMATURE_REQUIRE(op.bins.area() > 0, "the pooled size is ", op.bins.to_string(), ", but must be at least 1x1");
    for (const size_t side : {image.width, image.height, image.batches, op.bins.width, op.bins.height})
        ARMATURE_REQUIRE(side <= longest_side, "a side or the batch is ", side, ", but may be at most ", longest_side);
    ARMATURE_REQUIRE(op.scale > 0 && std::isfinite(op.scale), "spatial_scale must be positive and finite");
    ARMATURE_REQUIRE(op.samples <= most_samples, "sampling_ratio is ", op.samples, ", but may be at most ",
                     most_samples);
    const ImageShape pooled{image.channels, op.bins.width, op.bins.height, regions->dimension(1)};
    output = tensor_like(*src, pooled.in(src->data_layout()));
    return {};
}

} // namespace arm_compute::ops
