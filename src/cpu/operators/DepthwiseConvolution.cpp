#include "src/core/kernels/Depthwise.h"
#include "src/cpu/Activator.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/ConvolutionOperands.h"

#include <algorithm>
#include <cstring>

namespace arm_compute::cpu {
namespace {

using kernels::DepthwiseKernel;
using Input = ops::DepthwiseConvolution::Input;

const DepthwiseKernel *choose_kernel(DataType type, const kernels::Axis &x)
{
    const size_t reach = (x.output - 1) * x.stride + x.taps, margin = x.taps / 2;
    const bool plain = x.dilation == 1 && x.padding <= margin && reach <= x.padding + x.input + margin;
    return find_kernel<DepthwiseKernel>([&](const DepthwiseKernel &kernel) {
        return kernel.type == type &&
               (kernel.taps == 0 || (plain && kernel.taps == x.taps && kernel.stride == x.stride));
    });
}

class Depthwise : public Operator {
public:
    /// `filter_dimension` is where the weights, seen as NHWC, count their filters.
    Depthwise(const DepthwiseKernel &kernel, const SlidingWindow &window, const ActivationLayerInfo &activation,
              const ops::Inputs &inputs, const ITensorInfo &output, size_t filter_dimension)
        : kernel_(kernel), window_(window), form_(inputs), activator_(activation, kernel.type),
          channels_(ops::ImageShape::of(output.tensor_shape(), form_.layout).channels),
          filter_dimension_(filter_dimension),
          block_bytes_((1 + window.x.taps * window.y.taps) * kernel.channel_block * output.element_size())
    {
    }

    const char *kernel_name() const override { return kernel_.name; }
    bool packs(size_t input) const override { return input != Input::Src; }
    size_t packed_size() const override { return divide_up(channels_, kernel_.channel_block) * block_bytes_; }

    void pack(const Tensors &tensors, void *packed) const override
    {
        const View weights =
            View::nhwc(tensors.input(Input::Weights), form_.layout).swapped(0, filter_dimension_).item(0, 3);
        const View bias = form_.has_bias ? View::of(tensors.input(Input::Bias)) : View();
        const size_t width = kernel_.channel_block;
        std::memset(packed, 0, packed_size());
        for (size_t channel = 0; channel < channels_; channel += width) {
            const size_t count = std::min(width, channels_ - channel);
            uint8_t *block = static_cast<uint8_t *>(packed) + channel / width * block_bytes_;
            const View biases = View::dense(block, kernel_.type, {count, 1, 1, 1, 1, 1});
            const View taps = View::dense(block + width * biases.element_size, kernel_.type,
                                          {width, window_.x.taps, window_.y.taps, 1, 1, 1});
            if (bias.data) copy_serially(bias.slice(0, channel, count), biases);
            copy_serially(weights.slice(0, channel, count), taps.slice(0, 0, count));
        }
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        // With a multiplier, each channel is first repeated for its filters.
        View given = View::nhwc(tensors.input(Input::Src), form_.layout);
        const size_t multiplier = channels_ / given.shape[0];
        const bool usable = multiplier == 1 && given.has_dense_rows();
        given = given.swapped(3, 4).swapped(2, 3).swapped(1, 2).swapped(0, 1);
        given.shape[0] = multiplier, given.strides[0] = 0;
        const Staged staged_src(given, usable, Staged::Read);
        const Staged staged_output = staged(
            View::nhwc(tensors.output, form_.layout), [](const View &view) { return view.has_dense_rows(); },
            Staged::Write);
        const View &src = staged_src.view(), &output = staged_output.view();

        const size_t width = window_.x.output, height = window_.y.output, images = output.shape[3];
        const double cycles =
            double(output.elements() * (window_.x.taps * window_.y.taps + 8)) / double(2 * kernel_.channel_block);
        const PatchGrid patches(width, height, width * height,
                                std::min(height, divide_up(tiles_wanted(cycles), images)));
        parallel_items(kernel_.name, images * patches.count(), cycles, [&](size_t index) {
            const auto image = ptrdiff_t(index / patches.count());
            const Patch patch = patches[index % patches.count()];
            uint8_t *target = output.data + image * output.strides[3];
            kernel_.run({window_, patch, channels_, src.data + image * src.strides[4], src.strides[2], src.strides[3],
                         packed, target, output.strides[1], output.strides[2], activator_.min(), activator_.max()});
            for (size_t y = patch.top; y < patch.top + patch.height; ++y)
                activator_.finish(target + ptrdiff_t(y) * output.strides[2], width, channels_, output.strides[1]);
        });
        staged_output.write_back();
    }

private:
    const DepthwiseKernel &kernel_;
    SlidingWindow window_;
    ConvolutionForm form_;
    Activator activator_;
    size_t channels_, filter_dimension_, block_bytes_;
};

template <typename Op>
Status make_depthwise(const Op &op, const ops::Inputs &inputs, const ITensorInfo &output, size_t filter_dimension,
                      OperatorPtr &result)
{
    const SlidingWindow window = window_of(op, inputs, output);
    const DepthwiseKernel *kernel = choose_kernel(output.data_type(), window.x);
    ARMATURE_REQUIRE(kernel, "src has type ", output.data_type(), ", but must be F32");
    result = std::make_unique<Depthwise>(*kernel, window, op.activation, inputs, output, filter_dimension);
    return {};
}

} // namespace

Status make(const ops::DepthwiseConvolution &op, const ops::Inputs &inputs, const ITensorInfo &output,
            OperatorPtr &result)
{
    return make_depthwise(op, inputs, output, 0, result);
}

Status make_depthwise_of(const ops::Convolution &op, const ops::Inputs &inputs, const ITensorInfo &output,
                         OperatorPtr &result)
{
    return make_depthwise(op, inputs, output, 3, result);
}

} // namespace arm_compute::cpu
