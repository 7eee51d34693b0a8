// The public helpers for a deconvolution's shapes.
#include "arm_compute/core/utils/misc/ShapeCalculator.h"

namespace arm_compute {
namespace {

unsigned int deconvolved(const char *axis, int64_t input, int64_t taps, int64_t stride, unsigned int before,
                         unsigned int after)
{
    const int64_t output = (input - 1) * stride + taps - int32_t(before) - int32_t(after);
    ARM_COMPUTE_ERROR_ON_MSG_VAR(
        input == 0 || output < 1 || output > INT32_MAX,
        "the output's %s would be %lld, from an input of %lld; both must be from 1 to 2^31 - 1", axis,
        static_cast<long long>(output), static_cast<long long>(input));
    return static_cast<unsigned int>(output);
}

size_t index_in(const ITensorInfo &image, DataLayoutDimension dimension)
{
    return get_data_layout_dimension_index(image.data_layout(), dimension);
}

} // namespace

std::pair<unsigned int, unsigned int> deconvolution_output_dimensions(unsigned int in_width, unsigned int in_height,
                                                                      unsigned int kernel_width,
                                                                      unsigned int kernel_height,
                                                                      const PadStrideInfo &pad_stride_info)
{
    const PadStrideInfo &window = pad_stride_info;
    return {
        deconvolved("width", in_width, kernel_width, window.stride().first, window.pad_left(), window.pad_right()),
        deconvolved("height", in_height, kernel_height, window.stride().second, window.pad_top(), window.pad_bottom())};
}

namespace misc::shape_calculator {

TensorShape compute_deconvolution_upsampled_shape(const ITensorInfo &input, const ITensorInfo &weights, unsigned int sx,
                                                  unsigned int sy,
                                                  const std::pair<unsigned int, unsigned int> &out_dims, uint32_t &padx,
                                                  uint32_t &pady)
{
    TensorShape shape = input.tensor_shape();
    const auto spread = [&](DataLayoutDimension dimension, size_t stride, size_t output) {
        const size_t d = index_in(input, dimension), needed = output + weights.dimension(d) - 1;
        shape.set(d, needed);
        return uint32_t(needed - 1 - (input.dimension(d) - 1) * stride);
    };
    padx = spread(DataLayoutDimension::WIDTH, sx, out_dims.first);
    pady = spread(DataLayoutDimension::HEIGHT, sy, out_dims.second);
    return shape;
}

TensorShape compute_deconvolution_output_shape(const std::pair<unsigned int, unsigned int> &out_dims,
                                               const ITensorInfo &input, const ITensorInfo &weights)
{
    return TensorShape(input.tensor_shape())
        .set(index_in(input, DataLayoutDimension::WIDTH), out_dims.first)
        .set(index_in(input, DataLayoutDimension::HEIGHT), out_dims.second)
        .set(index_in(input, DataLayoutDimension::CHANNEL), weights.dimension(3));
}

} // namespace misc::shape_calculator
} // namespace arm_compute
