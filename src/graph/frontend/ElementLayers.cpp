// Layers that work on each element, channel or window by itself.
#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {
namespace {

using Kind = ops::Arithmetic::Kind;

Kind kind_of(EltwiseOperation operation)
{
    switch (operation) {
    case EltwiseOperation::Add: break;
    case EltwiseOperation::Sub: return Kind::Sub;
    case EltwiseOperation::Mul: return Kind::Mul;
    case EltwiseOperation::Max: return Kind::Max;
    case EltwiseOperation::Div: return Kind::Div;
    case EltwiseOperation::Min: return Kind::Min;
    }
    return Kind::Add;
}

NodeID combine(const LayerBuilder &layer, Kind kind, NodeID left, NodeID right)
{
    ops::Arithmetic op;
    op.kind = kind;
    const QuantizationInfo quantization = layer.network()[left].info.quantization_info();
    return layer.add(op, {left, right}, quantization);
}

} // namespace

ActivationLayer::ActivationLayer(ActivationLayerInfo act_info, QuantizationInfo out_quant_info)
    : activation_(act_info), output_quantization_(std::move(out_quant_info))
{
}

NodeID ActivationLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Activation::name);
    return layer.add(ops::Activation{activation_}, {layer.tail()}, output_quantization_);
}

BatchNormalizationLayer::BatchNormalizationLayer(ITensorAccessorUPtr mean, ITensorAccessorUPtr var,
                                                 ITensorAccessorUPtr gamma, ITensorAccessorUPtr beta, float epsilon)
    : mean_(std::move(mean)), variance_(std::move(var)), gamma_(std::move(gamma)), beta_(std::move(beta)),
      epsilon_(epsilon)
{
}

NodeID BatchNormalizationLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::BatchNormalization::name);
    if (!mean_ || !variance_) layer.check(ops::refuse({mean_ ? "var" : "mean", " is null, but needs an accessor"}));
    const TensorInfo vector = ops::tensor_like(layer.input(), TensorShape(layer.image().channels));
    ops::BatchNormalization op;
    op.epsilon = epsilon_;
    return layer.add(op, {layer.tail(), layer.constant("mean", vector, std::move(mean_)),
                          layer.constant("var", vector, std::move(variance_)),
                          layer.optional_constant("beta", vector, std::move(beta_)),
                          layer.optional_constant("gamma", vector, std::move(gamma_))});
}

EltwiseLayer::EltwiseLayer(SubStream &&left, SubStream &&right, EltwiseOperation op)
    : left_(std::move(left)), right_(std::move(right)), operation_(op)
{
}

NodeID EltwiseLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Eltwise");
    return combine(layer, kind_of(operation_), layer.tail(left_), layer.tail(right_));
}

PoolingLayer::PoolingLayer(PoolingLayerInfo pool_info) : info_(pool_info) {}

NodeID PoolingLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Pooling::name);
    return layer.add(ops::Pooling{info_}, {layer.tail()});
}

PReluLayer::PReluLayer(SubStream &&input, SubStream &&alpha) : input_(std::move(input)), alpha_(std::move(alpha)) {}

NodeID PReluLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "PRelu");
    return combine(layer, Kind::Prelu, layer.tail(input_), layer.tail(alpha_));
}

QuantizationLayer::QuantizationLayer(QuantizationInfo out_quant_info) : output_quantization_(std::move(out_quant_info))
{
}

NodeID QuantizationLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Quantize::name);
    return layer.add(ops::Quantize{}, {layer.tail()}, output_quantization_);
}

NodeID DequantizationLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Dequantize::name);
    return layer.add(ops::Dequantize{}, {layer.tail()});
}

ScaleLayer::ScaleLayer(ITensorAccessorUPtr mul_w, ITensorAccessorUPtr add_w)
    : factors_(std::move(mul_w)), terms_(std::move(add_w))
{
}

NodeID ScaleLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Scale");
    const TensorInfo input = layer.input();
    const ops::ImageShape pixel{layer.image().channels, 1, 1, 1};
    const TensorInfo info = ops::tensor_like(input, pixel.in(input.data_layout()));
    const NodeID product = combine(layer, Kind::Mul, layer.tail(), layer.constant("mul_w", info, std::move(factors_)));
    return combine(layer, Kind::Add, product, layer.constant("add_w", info, std::move(terms_)));
}

SoftmaxLayer::SoftmaxLayer(float beta) : beta_(beta) {}

NodeID SoftmaxLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Softmax::name);
    ops::Softmax op;
    op.beta = beta_;
    return layer.add(op, {layer.tail()});
}

} // namespace arm_compute::graph::frontend
