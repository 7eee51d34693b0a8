#include "src/core/ops/Deconvolution.h"

#include "src/core/ops/Product.h"

#include <algorithm>

namespace arm_compute::ops {
namespace {

Status spread_along(const char *axis, uint64_t input, uint64_t taps, uint64_t dilation, uint64_t stride,
                    uint64_t before, uint64_t after, uint64_t extra, size_t &output)
{
    // Also catches a negative number that was passed as unsigned.
    constexpr uint64_t limit = 1 << 24;
    ARMATURE_REQUIRE(std::min(dilation, stride) > 0 &&
                         std::max({taps, dilation, stride, before, after, extra}) <= limit,
                     "the filter's ", axis, " is ", taps, " with stride ", stride, ", dilation ", dilation,
                     ", padding ", before, " and ", after, " and output padding ", extra, ", but each must be at most ",
                     limit, " and only padding may be 0");
    ARMATURE_REQUIRE(input <= INT32_MAX, "the ", axis, " of src is ", input, ", but must be at most ", INT32_MAX);
    const uint64_t whole = (input - 1) * stride + (taps - 1) * dilation + 1 + extra;
    ARMATURE_REQUIRE(whole > before + after && whole <= INT32_MAX, "the output's ", axis, " is ", whole,
                     " before the padding of ", before, " and ", after,
                     " is cut off, but must be more than that padding and at most ", INT32_MAX);
    output = size_t(whole - before - after);
    return {};
}

} // namespace

Status infer(const Deconvolution &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Deconvolution::Src), *weights = optional(inputs, Deconvolution::Weights);
    ARM_COMPUTE_RETURN_ON_ERROR(require_images_and_filters(src, weights));
    const DataLayout layout = src->data_layout();
    ImageShape image = ImageShape::of(src->tensor_shape(), layout);
    const ImageShape filters = ImageShape::of(weights->tensor_shape(), layout);
    ARM_COMPUTE_RETURN_ON_ERROR(require_groups(op.groups, image, filters));
    ARM_COMPUTE_RETURN_ON_ERROR(require_layer_operands(*src, *weights, optional(inputs, Deconvolution::Bias),
                                                       filters.batches, WeightFormat::UNSPECIFIED));

    const PadStrideInfo &window = op.window;
    ARM_COMPUTE_RETURN_ON_ERROR(spread_along("width", image.width, filters.width, op.dilation.width,
                                             window.stride().first, window.pad_left(), window.pad_right(),
                                             op.output_padding.width, image.width));
    ARM_COMPUTE_RETURN_ON_ERROR(spread_along("height", image.height, filters.height, op.dilation.height,
                                             window.stride().second, window.pad_top(), window.pad_bottom(),
                                             op.output_padding.height, image.height));
    image.channels = filters.batches;
    output = tensor_like(*src, image.in(layout));
    return {};
}

} // namespace arm_compute::ops
