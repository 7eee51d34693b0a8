#include "examples/networks/Builder.h"

#include "utils/Utils.h"

namespace examples {

using namespace arm_compute;
using namespace arm_compute::graph::frontend;

namespace {

constexpr float bias_limit = 0.1F;

/// He's initialisation, which keeps the size of the activations from layer to layer.
float weight_limit(unsigned int fan_in, Activation activation, float gain)
{
    return gain * std::sqrt((activation == Activation::None ? 3.F : 6.F) / static_cast<float>(fan_in));
}

} // namespace

QuantizationInfo quantization_for(DataType type, float limit)
{
    if (!is_data_type_quantized(type)) return {};
    return {limit / 127, type == DataType::QASYMM8 ? 128 : 0};
}

Builder::Builder(IStream &stream, const NetworkSettings &settings, unsigned int input_size)
    : stream_(stream), settings_(settings), quantized_(is_data_type_quantized(settings.data_type)),
      activations_(quantization_for(settings.data_type, activation_limit)), weights_(settings.weights_path),
      size_(input_size)
{
    if (quantized_ && !settings.weights_path.empty())
        utils::detail::refuse(settings.weights_path,
                              "these weights have no 8-bit scales: use F32 or F16, or leave --data out");
}

void Builder::continue_from(const Tail &tail)
{
    stream_.forward_tail(tail.node);
    channels_ = tail.channels;
    size_ = tail.size;
}

void Builder::convolution(const std::string &name, unsigned int channels, unsigned int kernel, unsigned int stride,
                          Activation activation, float gain)
{
    const float limit = weight_limit(channels_ * kernel * kernel, activation, gain);
    const Weights::Shape shape{channels, channels_, kernel, kernel};
    stream_ << ConvolutionLayer(kernel, kernel, channels,
                                weights_.get(name + ".convolution.weight", shape, shape, {-limit, limit}),
                                integer_bias(name + ".normalization.bias", limit), slide_window(kernel, stride), 1,
                                quantization_for(settings_.data_type, limit), activations_)
                   .set_name(name);
    channels_ = channels;
    normalize(name);
    activate(activation);
}

void Builder::depthwise(const std::string &name, unsigned int stride, Activation activation)
{
    const float limit = weight_limit(9, activation, 1);
    stream_ << DepthwiseConvolutionLayer(
                   3, 3,
                   weights_.get(name + ".convolution.weight", {channels_, 1, 3, 3}, {channels_, 3, 3}, {-limit, limit}),
                   integer_bias(name + ".normalization.bias", limit), slide_window(3, stride), 1,
                   quantization_for(settings_.data_type, limit), activations_)
                   .set_name(name);
    normalize(name);
    activate(activation);
}

void Builder::max_pool(const std::string &name)
{
    stream_ << PoolingLayer(PoolingLayerInfo(PoolingType::MAX, 3, settings_.layout, slide_window(3, 2))).set_name(name);
}

void Builder::add(const Tail &other, Activation activation)
{
    SubStream branch(stream_);
    branch.forward_tail(other.node);
    stream_ << EltwiseLayer(SubStream(stream_), std::move(branch), EltwiseOperation::Add);
    activate(activation);
}

void Builder::classifier(const std::string &name, unsigned int seeded_classes)
{
    const auto classes = static_cast<unsigned int>(weights_.length(name + ".bias", seeded_classes));
    const float limit = weight_limit(channels_, Activation::None, 1);
    const Weights::Shape shape{classes, channels_};
    auto bias = quantized_ ? integer_bias(name + ".bias", limit)
                           : weights_.get(name + ".bias", {classes}, {classes}, {-bias_limit, bias_limit});
    stream_ << PoolingLayer(PoolingLayerInfo(PoolingType::AVG, settings_.layout)).set_name("average")
            << FullyConnectedLayer(classes, weights_.get(name + ".weight", shape, shape, {-limit, limit}),
                                   std::move(bias), FullyConnectedLayerInfo(),
                                   quantization_for(settings_.data_type, limit), activations_)
                   .set_name(name);
    channels_ = classes;
    size_ = 1;
}

PadStrideInfo Builder::slide_window(unsigned int kernel, unsigned int stride)
{
    const unsigned int output_size = (size_ + stride - 1) / stride;
    const unsigned int total = tensorflow_ ? std::max((output_size - 1) * stride + kernel, size_) - size_ : kernel - 1;
    size_ = output_size;
    return {stride, stride, total / 2, total - total / 2, total / 2, total - total / 2, DimensionRoundingType::FLOOR};
}

// A quantized layer has no batch normalisation. Its bias takes the same seeded values instead, counted in steps of
// input scale times weight scale, so that a seeded network is the same function in every type.
graph::ITensorAccessorUPtr Builder::integer_bias(const std::string &name, float weight_limit) const
{
    if (!quantized_) return nullptr;
    const float step =
        activations_.uniform().scale * quantization_for(settings_.data_type, weight_limit).uniform().scale;
    return accessor([name, limit = bias_limit / step](ITensor &tensor) {
        utils::fill_random_tensor(tensor, seed_of(name), -limit, limit);
        return true;
    });
}

void Builder::normalize(const std::string &name)
{
    if (quantized_) return;
    const float epsilon = tensorflow_ ? 1e-3F : 1e-5F;
    const auto parameter = [&](const char *part, float lowest, float highest) {
        return weights_.get(name + ".normalization." + part, {channels_}, {channels_}, {lowest, highest});
    };
    stream_ << BatchNormalizationLayer(parameter("running_mean", 0, 0),
                                       parameter("running_var", 1 - epsilon, 1 - epsilon), parameter("weight", 1, 1),
                                       parameter("bias", -bias_limit, bias_limit), epsilon);
}

void Builder::activate(Activation activation)
{
    using Function = ActivationLayerInfo::ActivationFunction;
    if (activation == Activation::Relu) stream_ << ActivationLayer(ActivationLayerInfo(Function::RELU));
    if (activation == Activation::Relu6) stream_ << ActivationLayer(ActivationLayerInfo(Function::BOUNDED_RELU, 6));
}

} // namespace examples
