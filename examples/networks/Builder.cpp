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

Kernel valid(unsigned int side)
{
    Kernel kernel(side);
    kernel.edge = Kernel::Edge::Valid;
    return kernel;
}

Kernel rounded_up(unsigned int side)
{
    Kernel kernel(side);
    kernel.edge = Kernel::Edge::RoundedUp;
    return kernel;
}

Kernel grouped(unsigned int side, unsigned int groups)
{
    Kernel kernel(side);
    kernel.groups = groups;
    return kernel;
}

QuantizationInfo quantization_for(DataType type, float limit)
{
    if (!is_data_type_quantized(type)) return {};
    return {limit / 127, type == DataType::QASYMM8 ? 128 : 0};
}

Builder::Builder(IStream &stream, const NetworkSettings &settings, unsigned int input_size, unsigned int input_channels)
    : stream_(stream), settings_(settings), quantized_(is_data_type_quantized(settings.data_type)),
      activations_(quantization_for(settings.data_type, activation_limit)), weights_(settings.weights_path),
      channels_(input_channels), size_(input_size)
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

void Builder::convolution(const std::string &name, unsigned int channels, Kernel kernel, unsigned int stride,
                          Activation activation, float gain)
{
    convolve(name, name + ".convolution.weight", quantized_ ? name + ".normalization.bias" : "", channels, kernel,
             stride, activation, gain);
    normalize(name);
    activate(activation);
}

void Builder::biased_convolution(const std::string &name, unsigned int channels, Kernel kernel, unsigned int stride,
                                 Activation activation, float gain)
{
    convolve(name, name + ".convolution.weight", name + ".convolution.bias", channels, kernel, stride, activation,
             gain);
    activate(activation);
}

void Builder::bare_convolution(const std::string &name, unsigned int channels, Kernel kernel, unsigned int stride,
                               float gain)
{
    convolve(name, name + ".convolution.weight", "", channels, kernel, stride, Activation::None, gain);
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

void Builder::preactivate(const std::string &name)
{
    if (quantized_) utils::detail::refuse(name, "this batch normalisation has no 8-bit form: use F32 or F16");
    normalize(name);
    activate(Activation::Relu);
}

void Builder::local_response(const std::string &name)
{
    stream_ << NormalizationLayer(NormalizationLayerInfo(NormType::CROSS_MAP, 5, 1e-4F, 0.75F)).set_name(name);
}

void Builder::scale(float factor, float term)
{
    activate(ActivationLayerInfo(graph::Activation::LINEAR, factor, term));
}

void Builder::max_pool(const std::string &name, Kernel kernel, unsigned int stride)
{
    const Size2D window(kernel.width, kernel.height);
    stream_ << PoolingLayer(PoolingLayerInfo(PoolingType::MAX, window, settings_.layout, slide_window(kernel, stride)))
                   .set_name(name);
}

void Builder::average_pool(const std::string &name, unsigned int stride)
{
    stream_ << PoolingLayer(
                   PoolingLayerInfo(PoolingType::AVG, 3, settings_.layout, slide_window(3, stride), tensorflow_))
                   .set_name(name);
}

void Builder::global_average()
{
    stream_ << PoolingLayer(PoolingLayerInfo(PoolingType::AVG, settings_.layout)).set_name("average") << FlattenLayer();
    size_ = 1;
}

void Builder::add(const Tail &other, Activation activation)
{
    stream_ << EltwiseLayer(SubStream(stream_), branch_at(other), EltwiseOperation::Add);
    activate(activation);
}

void Builder::concatenate(const std::vector<Tail> &branches)
{
    join(branches, DataLayoutDimension::CHANNEL);
    channels_ = 0;
    for (const Tail &branch : branches) channels_ += branch.channels;
    size_ = branches[0].size;
}

void Builder::shuffle(unsigned int groups)
{
    stream_ << ChannelShuffleLayer(groups);
}

void Builder::upsample()
{
    stream_ << ResizeLayer(InterpolationPolicy::NEAREST_NEIGHBOR, 2, 2);
    size_ *= 2;
}

void Builder::depth_to_space()
{
    stream_ << DepthToSpaceLayer(2);
    channels_ /= 4;
    size_ *= 2;
}

void Builder::list_records(const std::vector<Tail> &branches, unsigned int length)
{
    std::vector<Tail> rows;
    for (const Tail &branch : branches) {
        continue_from(branch);
        if (settings_.layout == DataLayout::NCHW)
            stream_ << PermuteLayer(PermutationVector(2U, 0U, 1U), DataLayout::NHWC);
        stream_ << ReshapeLayer(TensorShape(length, channels_ / length * size_ * size_, 1U, settings_.batches));
        rows.push_back(tail());
    }
    join(rows, DataLayoutDimension::WIDTH);
    channels_ = length;
}

void Builder::fully_connected(const std::string &name, unsigned int outputs, Activation activation)
{
    const unsigned int inputs = channels_ * size_ * size_;
    const float limit = weight_limit(inputs, activation, 1);
    const Weights::Shape shape{outputs, inputs};
    stream_ << FullyConnectedLayer(outputs, weights_.get(name + ".weight", shape, shape, {-limit, limit}),
                                   bias_for(name + ".bias", outputs, limit), FullyConnectedLayerInfo(),
                                   quantization_for(settings_.data_type, limit), activations_)
                   .set_name(name);
    channels_ = outputs;
    size_ = 1;
    activate(activation);
}

void Builder::classifier(const std::string &name, unsigned int seeded_classes)
{
    stream_ << PoolingLayer(PoolingLayerInfo(PoolingType::AVG, settings_.layout)).set_name("average");
    size_ = 1;
    fully_connected(name, static_cast<unsigned int>(weights_.length(name + ".bias", seeded_classes)), Activation::None);
}

void Builder::softmax()
{
    stream_ << SoftmaxLayer().set_name("softmax");
}

void Builder::frames_to_rows()
{
    const bool planar = settings_.layout == DataLayout::NCHW;
    stream_ << PermuteLayer(planar ? PermutationVector(2U, 3U, 1U, 0U) : PermutationVector(0U, 3U, 2U, 1U),
                            DataLayout::NHWC)
            << ReshapeLayer(TensorShape(channels_, settings_.batches * size_));
    size_ = 1;
}

void Builder::rows_to_frames(unsigned int frames)
{
    stream_ << ReshapeLayer(TensorShape(channels_, settings_.batches, 1U, frames))
            << PermuteLayer(PermutationVector(0U, 3U, 2U, 1U), DataLayout::NHWC);
    size_ = frames;
}

void Builder::lstm(const std::string &name, unsigned int units, unsigned int frames)
{
    if (quantized_) utils::detail::refuse(name, "this LSTM has no 8-bit form: use F32 or F16");
    const auto after = [&](SubStream branch, ILayer &&layer) {
        branch << layer.set_name(name);
        return branch;
    };
    const auto combined = [&](SubStream left, EltwiseOperation operation, SubStream right) {
        return after(stream_, EltwiseLayer(std::move(left), std::move(right), operation));
    };
    const auto weights = [&](const char *part, unsigned int inputs) {
        return parameter(name + part, {4 * units, inputs}, weight_limit(inputs, Activation::None, 1));
    };
    const ActivationLayerInfo sigmoid(graph::Activation::LOGISTIC), tanh(graph::Activation::TANH, 1, 1);
    const auto add = EltwiseOperation::Add, multiply = EltwiseOperation::Mul;

    // The input's share of every gate needs no state, so one product serves all frames.
    const SubStream input_weights = weights(".weight_ih_l0", channels_);
    const SubStream input_bias = parameter(name + ".bias_ih_l0", {4 * units}, bias_limit);
    const SubStream recurrent_weights = weights(".weight_hh_l0", units);
    const SubStream recurrent_bias = parameter(name + ".bias_hh_l0", {4 * units}, bias_limit);
    const SubStream shares = after(stream_, FullyConnectedLayer(4 * units, input_weights, input_bias));

    const int rows = static_cast<int>(settings_.batches), width = static_cast<int>(units);
    std::vector<SubStream> outputs;
    SubStream cell(stream_);
    for (int frame = 0; frame < static_cast<int>(frames); ++frame) {
        const SubStream memory =
            frame == 0 ? recurrent_bias
                       : after(outputs.back(), FullyConnectedLayer(4 * units, recurrent_weights, recurrent_bias));
        const SubStream gates =
            combined(after(shares, SliceLayer({0, frame * rows}, {-1, (frame + 1) * rows})), add, memory);
        const auto gate = [&](int index, const ActivationLayerInfo &activation) {
            return after(after(gates, SliceLayer({index * width}, {(index + 1) * width, -1})),
                         ActivationLayer(activation));
        };
        const SubStream input = gate(0, sigmoid), news = combined(input, multiply, gate(2, tanh));
        cell = frame == 0 ? news : combined(combined(cell, multiply, gate(1, sigmoid)), add, news);
        const SubStream squashed = after(cell, ActivationLayer(tanh));
        outputs.push_back(combined(squashed, multiply, gate(3, sigmoid)));
    }
    stream_ << ConcatLayer(DataLayoutDimension::WIDTH, std::move(outputs)).set_name(name);
    channels_ = units;
}

SubStream Builder::parameter(const std::string &name, const Weights::Shape &shape, float limit)
{
    const TensorShape reversed(shape.back(), shape.size() > 1 ? shape.front() : 1);
    SubStream branch(stream_);
    branch << ConstantLayer({reversed, settings_.data_type, {}, DataLayout::NHWC},
                            weights_.get(name, shape, shape, {-limit, limit}))
                  .set_name(name);
    return branch;
}

void Builder::convolve(const std::string &name, const std::string &weights, const std::string &bias,
                       unsigned int channels, Kernel kernel, unsigned int stride, Activation activation, float gain)
{
    const unsigned int depth = channels_ / kernel.groups;
    const float limit = weight_limit(depth * kernel.width * kernel.height, activation, gain);
    const Weights::Shape shape{channels, depth, kernel.height, kernel.width};
    stream_ << ConvolutionLayer(kernel.width, kernel.height, channels,
                                weights_.get(weights, shape, shape, {-limit, limit}),
                                bias.empty() ? nullptr : bias_for(bias, channels, limit), slide_window(kernel, stride),
                                kernel.groups, quantization_for(settings_.data_type, limit), activations_)
                   .set_name(name);
    channels_ = channels;
}

PadStrideInfo Builder::slide_window(Kernel kernel, unsigned int stride)
{
    if (kernel.edge != Kernel::Edge::Padded) {
        const bool up = kernel.edge == Kernel::Edge::RoundedUp;
        size_ = (size_ - kernel.width + (up ? stride - 1 : 0)) / stride + 1;
        return {stride, stride, 0, 0, up ? DimensionRoundingType::CEIL : DimensionRoundingType::FLOOR};
    }
    const unsigned int output_size = (size_ + stride - 1) / stride;
    const auto padding = [&](unsigned int taps) {
        return tensorflow_ ? std::max((output_size - 1) * stride + taps, size_) - size_ : taps - 1;
    };
    const unsigned int x = padding(kernel.width), y = padding(kernel.height);
    size_ = output_size;
    return {stride, stride, x / 2, x - x / 2, y / 2, y - y / 2, DimensionRoundingType::FLOOR};
}

graph::ITensorAccessorUPtr Builder::bias_for(const std::string &name, unsigned int length, float weight_limit)
{
    return quantized_ ? integer_bias(name, weight_limit)
                      : weights_.get(name, {length}, {length}, {-bias_limit, bias_limit});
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
    if (activation == Activation::Relu) activate(ActivationLayerInfo(graph::Activation::RELU));
    if (activation == Activation::Relu6) activate(ActivationLayerInfo(graph::Activation::BOUNDED_RELU, 6));
    if (activation == Activation::LeakyRelu) activate(ActivationLayerInfo(graph::Activation::LEAKY_RELU, 0.1F));
}

void Builder::activate(const ActivationLayerInfo &activation)
{
    stream_ << ActivationLayer(activation, activations_);
}

void Builder::join(const std::vector<Tail> &branches, DataLayoutDimension axis)
{
    std::vector<SubStream> streams;
    for (const Tail &branch : branches) streams.push_back(branch_at(branch));
    stream_ << ConcatLayer(axis, std::move(streams));
}

SubStream Builder::branch_at(const Tail &tail)
{
    SubStream branch(stream_);
    branch.forward_tail(tail.node);
    return branch;
}

} // namespace examples
