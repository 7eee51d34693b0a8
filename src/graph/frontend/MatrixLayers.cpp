// Convolutions and matrix products.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {
namespace {

/// Adds the weights and the bias, and returns the operator's inputs.
std::vector<NodeID> with_weights(const LayerBuilder &layer, detail::Weights &given, const TensorShape &shape,
                                 size_t outputs)
{
    const TensorInfo input = layer.input();
    TensorInfo weights = ops::tensor_like(input, shape), bias = ops::tensor_like(input, TensorShape(outputs));
    if (!given.weights_quantization.empty()) weights.set_quantization_info(given.weights_quantization);
    if (is_data_type_quantized_asymmetric(input.data_type())) {
        bias.set_data_type(DataType::S32);
        if (given.weights_quantization.scale().size() > 1) weights.set_data_type(DataType::QSYMM8_PER_CHANNEL);
    }
    return {layer.tail(), layer.constant("weights", weights, std::move(given.weights)),
            layer.optional_constant("bias", bias, std::move(given.bias))};
}

ops::Convolution::Method method_for(ConvolutionMethod hint)
{
    switch (hint) {
    case ConvolutionMethod::GEMM:
    case ConvolutionMethod::Direct: return ops::Convolution::Method::Gemm; // It reads the image in place.
    case ConvolutionMethod::Winograd: return ops::Convolution::Method::Winograd;
    case ConvolutionMethod::Default: break;
    }
    return ops::Convolution::Method::Fastest;
}

bool wants_fast_math(IStream &stream)
{
    return stream.hints().fast_math_hint == FastMathHint::Enabled;
}

/// The last of two or four dimensions counts the batches.
size_t depth_of(const TensorShape &shape)
{
    return shape.num_dimensions() == 2 ? shape[0] : shape[0] * shape[1] * shape[2];
}

} // namespace

ConvolutionLayer::ConvolutionLayer(unsigned int conv_width, unsigned int conv_height, unsigned int ofm,
                                   ITensorAccessorUPtr weights, ITensorAccessorUPtr bias, PadStrideInfo conv_info,
                                   unsigned int num_groups, QuantizationInfo weights_quant_info,
                                   QuantizationInfo out_quant_info)
    : kernel_(conv_width, conv_height), filters_(ofm), groups_(num_groups),
      window_(conv_info), weights_{std::move(weights), std::move(bias), std::move(weights_quant_info),
                                   std::move(out_quant_info)}
{
}

NodeID ConvolutionLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Convolution::name);
    const size_t channels = layer.image().channels;
    if (groups_ == 0 || channels % groups_ != 0)
        layer.check(ops::refuse({"num_groups is ", groups_, ", but must divide the ", channels, " input channels"}));
    const ops::ImageShape shape{channels / groups_, kernel_.width, kernel_.height, filters_};
    std::vector<NodeID> inputs = with_weights(layer, weights_, shape.in(layer.input().data_layout()), filters_);

    ops::Convolution op;
    op.window = window_;
    op.groups = groups_;
    op.fast_math = wants_fast_math(stream);
    const NodeID id = layer.add(op, std::move(inputs), weights_.output_quantization);
    // Set afterwards, so that a method that does not suit is no error: `relax_methods` drops it.
    std::get<ops::Convolution>(layer.network()[id].op).method = method_for(stream.hints().convolution_method_hint);
    return id;
}

DeconvolutionLayer::DeconvolutionLayer(unsigned int conv_width, unsigned int conv_height, unsigned int ofm,
                                       ITensorAccessorUPtr weights, ITensorAccessorUPtr bias, PadStrideInfo deconv_info)
    : kernel_(conv_width, conv_height), filters_(ofm),
      window_(deconv_info), weights_{std::move(weights), std::move(bias), {}, {}}
{
}

NodeID DeconvolutionLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Deconvolution::name);
    const ops::ImageShape shape{layer.image().channels, kernel_.width, kernel_.height, filters_};
    ops::Deconvolution op;
    op.window = window_;
    op.fast_math = wants_fast_math(stream);
    return layer.add(op, with_weights(layer, weights_, shape.in(layer.input().data_layout()), filters_));
}

DepthwiseConvolutionLayer::DepthwiseConvolutionLayer(unsigned int conv_width, unsigned int conv_height,
                                                     ITensorAccessorUPtr weights, ITensorAccessorUPtr bias,
                                                     PadStrideInfo conv_info, int depth_multiplier,
                                                     QuantizationInfo weights_quant_info,
                                                     QuantizationInfo out_quant_info)
    : kernel_(conv_width, conv_height), multiplier_(depth_multiplier),
      window_(conv_info), weights_{std::move(weights), std::move(bias), std::move(weights_quant_info),
                                   std::move(out_quant_info)}
{
}

NodeID DepthwiseConvolutionLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::DepthwiseConvolution::name);
    if (multiplier_ < 1) layer.check(ops::refuse({"depth_multiplier is ", multiplier_, ", but must be at least 1"}));
    ops::DepthwiseConvolution op;
    op.window = window_;
    op.multiplier = size_t(multiplier_);
    const ops::ImageShape shape{layer.image().channels * op.multiplier, kernel_.width, kernel_.height, 1};
    return layer.add(op, with_weights(layer, weights_, shape.in(layer.input().data_layout()), shape.channels),
                     weights_.output_quantization);
}

FullyConnectedLayer::FullyConnectedLayer(unsigned int num_outputs, ITensorAccessorUPtr weights,
                                         ITensorAccessorUPtr bias, FullyConnectedLayerInfo fc_info,
                                         QuantizationInfo weights_quant_info, QuantizationInfo out_quant_info)
    : outputs_(num_outputs), info_(fc_info), weights_{std::move(weights), std::move(bias),
                                                      std::move(weights_quant_info), std::move(out_quant_info)}
{
}

FullyConnectedLayer::FullyConnectedLayer(unsigned int num_outputs, SubStream weights, SubStream bias,
                                         FullyConnectedLayerInfo fc_info, QuantizationInfo weights_quant_info,
                                         QuantizationInfo out_quant_info)
    : FullyConnectedLayer(num_outputs, nullptr, nullptr, fc_info, std::move(weights_quant_info),
                          std::move(out_quant_info))
{
    branches_ = {std::move(weights), std::move(bias)};
}

NodeID FullyConnectedLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::FullyConnected::name);
    ops::FullyConnected op;
    op.transpose_weights = info_.transpose_weights && !info_.are_weights_reshaped;
    op.trained_layout = info_.weights_trained_layout;
    op.activation = info_.activation_info;
    op.fast_math = info_.enable_fast_math || wants_fast_math(stream);

    std::vector<NodeID> inputs;
    if (branches_.empty()) {
        const size_t depth = depth_of(layer.input().tensor_shape());
        const TensorShape shape = op.transpose_weights ? TensorShape(depth, outputs_) : TensorShape(outputs_, depth);
        inputs = with_weights(layer, weights_, shape, outputs_);
    } else {
        const SubStream &weights = branches_[0], &bias = branches_[1];
        inputs = {layer.tail(), layer.tail(weights), bias.tail_node() == EmptyNodeID ? EmptyNodeID : layer.tail(bias)};
        const size_t given = layer.network()[inputs[1]].info.dimension(op.transpose_weights ? 1 : 0);
        if (given != outputs_)
            layer.check(ops::refuse({"num_outputs is ", outputs_, ", but the weights are for ", given}));
    }
    return layer.add(op, std::move(inputs), weights_.output_quantization);
}

MatMulLayer::MatMulLayer(SubStream &&left, SubStream &&right, bool transpose_left, bool transpose_right,
                         QuantizationInfo out_quant_info)
    : left_(std::move(left)), right_(std::move(right)), transpose_left_(transpose_left),
      transpose_right_(transpose_right), output_quantization_(std::move(out_quant_info))
{
}

NodeID MatMulLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::MatMul::name);
    ops::MatMul op;
    op.transpose_a = transpose_left_;
    op.transpose_b = transpose_right_;
    op.fast_math = wants_fast_math(stream);
    return layer.add(op, {layer.tail(left_), layer.tail(right_)}, output_quantization_);
}

} // namespace arm_compute::graph::frontend
