#include "tests/cycles/FixedFormat.h"

#include "arm_compute/runtime/Tensor.h"
#include "arm_compute/runtime/experimental/low_level/CpuGemmAssemblyDispatch.h"
#include "arm_compute/runtime/experimental/operators/CpuGemmConv2d.h"

namespace arm_compute::test {
namespace {

template <typename Op>
struct Layer {
    Layer(const TensorShape &src_shape, const TensorShape &weights_shape, size_t outputs, DataType type)
        : src(src_shape, 1, type, DataLayout::NHWC), weights(weights_shape, 1, type, DataLayout::NHWC),
          bias(TensorShape(outputs), 1, type)
    {
    }

    /// `run` is the innermost axis of the reduction, which the format pads.
    void lay_out_weights(WeightFormat format, size_t run)
    {
        const auto padded = [](size_t size, int step) {
            return (size + size_t(step) - 1) / size_t(step) * size_t(step);
        };
        const size_t outputs = bias.dimension(0), runs = weights.tensor_shape().total_size() / outputs / run;
        if (is_fixed_format_fast_math(format)) weights.set_data_type(DataType::BFLOAT16);
        const size_t element = weights.element_size(), column = runs * padded(run, block_by(format)) * element;
        weights.init(weights.tensor_shape(), 1, weights.data_type(),
                     Strides(element, column * size_t(interleave_by(format))), 0,
                     column * padded(outputs, interleave_by(format)));
    }

    void run()
    {
        for (size_t i = 0; i < tensors.size() && pack.size() < tensors.size(); ++i) {
            tensors[i].allocator()->init(std::array{src, weights, bias, dst}[i]);
            tensors[i].allocator()->allocate();
            pack.add_tensor(i + 1 < tensors.size() ? ACL_SRC_0 + int(i) : ACL_DST, &tensors[i]);
        }
        op.run(pack);
    }

    Op op;
    TensorInfo src, weights, bias, dst;
    std::array<Tensor, 4> tensors;
    ITensorPack pack;
};

} // namespace

std::function<void()> fixed_format_convolution(const TensorShape &src, const TensorShape &weights,
                                               const PadStrideInfo &window, const ActivationLayerInfo &activation,
                                               DataType type, bool fast_math)
{
    using Op = experimental::op::CpuGemmConv2d;
    const auto layer = std::make_shared<Layer<Op>>(src, weights, weights[3], type);
    WeightFormat format = WeightFormat::ANY;
    Op::has_opt_impl(format, &layer->src, &layer->weights, &layer->bias, &layer->dst, window,
                     {false, 0, 0, 0, false, format}, {1, 1}, activation, fast_math)
        .throw_if_error();
    layer->lay_out_weights(format, weights[0]);
    layer->op.configure(&layer->src, &layer->weights, &layer->bias, &layer->dst, window,
                        {false, 0, 0, 0, false, format}, {1, 1}, activation, is_fixed_format_fast_math(format));
    return [layer] { layer->run(); };
}

std::function<void()> fixed_format_product(size_t rows, size_t columns, size_t depth, DataType type, bool fast_math)
{
    using Op = experimental::op::ll::CpuGemmAssemblyDispatch;
    const auto layer =
        std::make_shared<Layer<Op>>(TensorShape(depth, rows), TensorShape(columns, depth), columns, type);
    GEMMInfo info;
    WeightFormat format = WeightFormat::ANY;
    info.set_fast_math(fast_math), info.set_fixed_format(true), info.set_weight_format(format);
    Op::has_opt_impl(format, &layer->src, &layer->weights, &layer->bias, &layer->dst, info).throw_if_error();
    info.set_fast_math(is_fixed_format_fast_math(format)), info.set_weight_format(format);
    layer->lay_out_weights(format, depth);
    layer->op.configure(&layer->src, &layer->weights, &layer->bias, &layer->dst, info);
    return [layer] { layer->run(); };
}

} // namespace arm_compute::test
