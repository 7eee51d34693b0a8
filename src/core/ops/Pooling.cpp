#include "src/core/ops/Pooling.h"

namespace arm_compute::ops {

DataLayout Pooling::layout(const ITensorInfo &src) const
{
    return info.data_layout == DataLayout::UNKNOWN ? src.data_layout() : info.data_layout;
}

Size2D Pooling::window(const ITensorInfo &src) const
{
    const ImageShape image = ImageShape::of(src.tensor_shape(), layout(src));
    return info.is_global_pooling ? Size2D(image.width, image.height) : info.pool_size;
}

Status infer(const Pooling &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Pooling::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src, 4));
    const DataLayout layout = op.layout(*src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("input", layout));
    const Size2D window = op.window(*src);
    ARMATURE_REQUIRE(window.width > 0 && window.height > 0, "pool_size is ", window.width, "x", window.height,
                     ", but must be at least 1x1");

    const ImageShape image = ImageShape::of(src->tensor_shape(), layout);
    Size2D size;
    ARM_COMPUTE_RETURN_ON_ERROR(slide({image.width, image.height}, window, {1, 1}, op.info.pad_stride_info, size));
    output = tensor_like(*src, ImageShape{image.channels, size.width, size.height, image.batches}.in(layout));
    if (!op.gives_indices) return {};
    ARMATURE_REQUIRE(op.info.pool_type == PoolingType::MAX && op.info.use_kernel_indices,
                     "indices are asked for, so pool_type must be MAX and use_kernel_indices true");
    ARMATURE_REQUIRE(uint64_t(window.width) * window.height <= INT32_MAX, "pool_size is ", window.width, "x",
                     window.height, ", but its indices must fit in 31 bits");
    output = retyped(output, DataType::U32);
    return {};
}

} // namespace arm_compute::ops
