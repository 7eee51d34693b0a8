#include "src/core/ops/Pooling.h"

#include "src/common/CheckedMath.h"

namespace arm_compute::ops {
namespace {

Status count_windows(const Pooling &op, const char *axis, size_t input, size_t taps, const AxisWindow &window,
                     size_t &count)
{
    const DimensionRoundingType rounding = op.info.pad_stride_info.round();
    ARM_COMPUTE_RETURN_ON_ERROR(
        slide_along(axis, input, taps, window.dilation, window.stride, window.before, window.after, rounding, count));
    if (op.starts_inside && rounding == DimensionRoundingType::CEIL &&
        (count - 1) * window.stride >= window.before + input)
        --count;
    return {};
}

} // namespace

DataLayout Pooling::layout(const ITensorInfo &src) const
{
    if (depth) return DataLayout::NHWC;
    return info.data_layout == DataLayout::UNKNOWN ? src.data_layout() : info.data_layout;
}

Size2D Pooling::window(const ITensorInfo &src) const
{
    const ImageShape image = ImageShape::of(src.tensor_shape(), layout(src));
    return info.is_global_pooling ? Size2D(image.width, image.height) : info.pool_size;
}

AxisWindow Pooling::along_width() const
{
    const PadStrideInfo &steps = info.pad_stride_info;
    return {steps.stride().first, dilation.width, steps.pad_left(), steps.pad_right()};
}

AxisWindow Pooling::along_height() const
{
    const PadStrideInfo &steps = info.pad_stride_info;
    return {steps.stride().second, dilation.height, steps.pad_top(), steps.pad_bottom()};
}

size_t Pooling::taps(const ITensorInfo &src) const
{
    const Size2D plane = window(src);
    return saturating_mul(saturating_mul(plane.width, plane.height), depth ? depth->taps : 1);
}

Status infer(const Pooling &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Pooling::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src, op.depth ? 5 : 4));
    const DataLayout layout = op.layout(*src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("input", layout));
    const Size2D window = op.window(*src);
    ARMATURE_REQUIRE(window.width > 0 && window.height > 0, "pool_size is ", window.width, "x", window.height,
                     ", but must be at least 1x1");

    ImageShape image = ImageShape::of(src->tensor_shape(), layout);
    ARM_COMPUTE_RETURN_ON_ERROR(count_windows(op, "width", image.width, window.width, op.along_width(), image.width));
    ARM_COMPUTE_RETURN_ON_ERROR(
        count_windows(op, "height", image.height, window.height, op.along_height(), image.height));
    TensorShape shape = image.in(layout);
    if (op.depth) {
        size_t depth = 0;
        ARM_COMPUTE_RETURN_ON_ERROR(
            count_windows(op, "depth", src->dimension(3), op.depth->taps, op.depth->window, depth));
        shape.set(3, depth).set(4, src->dimension(4));
    }
    output = tensor_like(*src, shape);
    if (!op.gives_indices) return {};
    ARMATURE_REQUIRE(op.info.pool_type == PoolingType::MAX, "indices are asked for, so pool_type must be MAX");
    ARMATURE_REQUIRE(op.info.use_kernel_indices ||
                         (op.is_plain() && src->tensor_shape().total_size_lower(3) <= INT32_MAX),
                     "use_kernel_indices is false, but must be true for a volume, a dilated window, or an image of "
                     "2^31 elements");
    ARMATURE_REQUIRE(op.taps(*src) <= INT32_MAX, "the window has ", op.taps(*src),
                     " pixels, but its indices must fit in 31 bits");
    output = retyped(output, DataType::U32);
    return {};
}

} // namespace arm_compute::ops
