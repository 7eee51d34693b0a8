#include "tests/validation/graph/Net.h"

#include "src/graph/GraphImpl.h"
#include "tests/support/Elements.h"
#include "tests/support/Expected.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

class Accessor final : public graph::ITensorAccessor {
public:
    explicit Accessor(std::function<bool(ITensor &)> action) : action_(std::move(action)) {}
    bool access_tensor(ITensor &tensor) override { return action_(tensor); }

private:
    std::function<bool(ITensor &)> action_;
};

size_t count_of(const ITensor &tensor)
{
    return tensor.info()->tensor_shape().total_size();
}

void store(ITensor &tensor, size_t index, double value)
{
    store_element(tensor.buffer() + index * tensor.info()->element_size(), tensor.info()->data_type(), value);
}

} // namespace

Values values_of(const ITensor &tensor)
{
    Values values(count_of(tensor));
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = load_element(tensor.buffer() + i * tensor.info()->element_size(), tensor.info()->data_type());
    return values;
}

ITensorAccessorUPtr accessor(std::function<bool(ITensor &)> action)
{
    return std::make_unique<Accessor>(std::move(action));
}

ITensorAccessorUPtr given(Values values)
{
    return accessor([values = std::move(values)](ITensor &tensor) {
        EXPECT_EQ(count_of(tensor), values.size());
        for (size_t i = 0; i < count_of(tensor); ++i) store(tensor, i, values.at(i));
        return true;
    });
}

TensorDescriptor floats(const TensorShape &shape, DataLayout layout)
{
    return {shape, DataType::F32, QuantizationInfo(), layout};
}

ActivationLayer relu()
{
    return {ActivationLayerInfo(Activation::RELU)};
}

ITensorAccessorUPtr Net::random(double low, double high)
{
    return accessor([seed = seed_++, low, high](ITensor &tensor) {
        Random generator(seed);
        for (size_t i = 0; i < count_of(tensor); ++i) store(tensor, i, generator.real(low, high));
        return true;
    });
}

TensorDescriptor Net::image(size_t channels, size_t width, size_t height, size_t batches) const
{
    return floats(ops::ImageShape{channels, width, height, batches}.in(layout), layout);
}

SubStream Net::input(const TensorDescriptor &descriptor, ITensorAccessorUPtr fill)
{
    SubStream result = branch();
    result << InputLayer(descriptor, std::move(fill));
    return result;
}

SubStream Net::constant(const TensorDescriptor &descriptor, ITensorAccessorUPtr fill)
{
    SubStream result = branch();
    result << ConstantLayer(descriptor, std::move(fill));
    return result;
}

ConvolutionLayer Net::convolution(unsigned kernel, unsigned filters, unsigned groups)
{
    return {kernel, kernel, filters, random(-0.3, 0.3), random(), PadStrideInfo(1, 1, kernel / 2, kernel / 2), groups};
}

DepthwiseConvolutionLayer Net::depthwise(int multiplier)
{
    return {3, 3, random(), random(), PadStrideInfo(1, 1, 1, 1), multiplier};
}

BatchNormalizationLayer Net::normalization()
{
    return {random(), random(0.5, 2), random(), random()};
}

void Net::add(SubStream other)
{
    stream << EltwiseLayer(branch(), std::move(other), EltwiseOperation::Add);
}

OutputLayer Net::output()
{
    return {accessor([this](ITensor &tensor) {
        results.push_back({TensorInfo(*tensor.info()), values_of(tensor)});
        return false;
    })};
}

const Values &Net::run()
{
    stream << output();
    stream.finalize(Target::NEON, config);
    stream.run();
    return results.at(results.size() - 1).values;
}

std::string Net::operations() const
{
    std::string text;
    for (const graph::StepInfo &step : stream.graph().steps()) text += (text.empty() ? "" : " ") + step.operation;
    return text;
}

void expect_optimised_to(const std::string &operations, const Build &build)
{
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW}) {
        SCOPED_TRACE(layout == DataLayout::NHWC ? "NHWC" : "NCHW");
        Net plain(layout), optimised(layout);
        plain.stream.graph().impl().passes.clear();
        plain.config.use_transition_memory_manager = false;
        for (Net *net : {&plain, &optimised}) {
            build(*net);
            net->run();
        }

        EXPECT_EQ(optimised.operations(), operations);
        ASSERT_EQ(optimised.results.size(), plain.results.size());
        // The values are of order 1, and folding changes only the order of a few dozen F32 roundings.
        for (size_t i = 0; i < plain.results.size(); ++i)
            EXPECT_EQ(mismatch(optimised.results[i].values, within(plain.results[i].values, 1e-5, 2e-5)), "");
    }
}

std::string error_of(const std::function<void()> &action)
{
    try {
        action();
    } catch (const std::exception &error) {
        return error.what();
    }
    return "no error";
}

} // namespace arm_compute::test
