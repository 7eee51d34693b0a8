// Reductions and normalisations.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "arm_compute/graph/Utils.h"
#include "src/graph/frontend/LayerBuilder.h"

#include <cmath>
#include <cstring>

namespace arm_compute::graph::frontend {
namespace {

bool gives_positions(ReductionOperation operation)
{
    return operation == ReductionOperation::ARG_IDX_MAX || operation == ReductionOperation::ARG_IDX_MIN;
}

NodeID reduce_along(const LayerBuilder &layer, ReductionOperation operation, unsigned axis, DataType positions)
{
    if (axis >= MAX_DIMS) layer.check(ops::refuse({"axis is ", axis, ", but must be below ", MAX_DIMS}));
    const auto reduce = [&](ops::Reduce::Kind kind) {
        return layer.add(ops::Reduce{kind, 1U << axis}, {layer.tail()});
    };
    switch (operation) {
    case ReductionOperation::MEAN_SUM: return reduce(ops::Reduce::Kind::Mean);
    case ReductionOperation::PROD: return reduce(ops::Reduce::Kind::Product);
    case ReductionOperation::SUM_SQUARE: return reduce(ops::Reduce::Kind::SumSquares);
    case ReductionOperation::SUM: return reduce(ops::Reduce::Kind::Sum);
    case ReductionOperation::MIN: return reduce(ops::Reduce::Kind::Min);
    case ReductionOperation::MAX: return reduce(ops::Reduce::Kind::Max);
    case ReductionOperation::ARG_IDX_MAX:
    case ReductionOperation::ARG_IDX_MIN: break;
    }
    return layer.add(ops::ArgExtreme{axis, operation == ReductionOperation::ARG_IDX_MAX, false, positions},
                     {layer.tail()});
}

NodeID arithmetic(const LayerBuilder &layer, ops::Arithmetic::Kind kind, NodeID left, NodeID right)
{
    ops::Arithmetic op;
    op.kind = kind;
    return layer.add(op, {left, right});
}

/// For a formula of several steps, whose intermediate values the input's type could not hold.
NodeID widened(const LayerBuilder &layer, NodeID id)
{
    const DataType type = layer.network()[id].info.data_type();
    if (is_data_type_quantized(type)) return layer.add(ops::Dequantize{}, {id});
    return type == DataType::F32 ? id : layer.add(ops::Cast{DataType::F32}, {id});
}

NodeID narrowed(const LayerBuilder &layer, NodeID id)
{
    const TensorInfo input = layer.input();
    const DataType type = input.data_type();
    if (is_data_type_quantized(type)) return layer.add(ops::Quantize{type}, {id}, input.quantization_info());
    return type == DataType::F32 ? id : layer.add(ops::Cast{type}, {id});
}

void require_floats(const LayerBuilder &layer)
{
    layer.check(ops::require_type("the input", layer.input(), {DataType::F32, DataType::F16}));
}

NodeID normalize_in_squares(const LayerBuilder &layer, const std::string &name, const NormalizationLayerInfo &info)
{
    const NodeID x = widened(layer, layer.tail());
    const unsigned reach = info.norm_size() / 2;
    ops::Pooling sum;
    sum.info = PoolingLayerInfo(PoolingType::AVG, info.norm_size(), layer.input().data_layout(),
                                PadStrideInfo(1, 1, reach, reach));
    sum.divides = false;
    const NodeID sums = layer.add(sum, {arithmetic(layer, ops::Arithmetic::Kind::Mul, x, x)});
    const NodeID base = layer.add(ops::Activation{{Activation::LINEAR, info.scale_coeff(), info.kappa()}}, {sums});
    const NodeID exponent = layer.network().add_constant(
        name + "/beta", ops::tensor_like(layer.network()[x].info, TensorShape(1U)), {},
        [beta = info.beta()](const auto &, ITensor &constant) { std::memcpy(constant.buffer(), &beta, sizeof beta); });
    const NodeID divisor = layer.add(ops::Binary{ops::BinaryKind::Pow}, {base, exponent});
    return narrowed(layer, arithmetic(layer, ops::Arithmetic::Kind::Div, x, divisor));
}

} // namespace

NodeID ArgMinMaxLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "ArgMinMax");
    if (!gives_positions(operation_)) layer.check(ops::refuse({"op must be ARG_IDX_MAX or ARG_IDX_MIN"}));
    const NodeID positions = reduce_along(layer, operation_, axis_, type_ == DataType::UNKNOWN ? DataType::S32 : type_);
    return layer.squeeze(positions, 1U << axis_);
}

NodeID L2NormalizeLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "L2Normalize");
    require_floats(layer);
    if (axis_ < -3 || axis_ > 2) layer.check(ops::refuse({"axis is ", axis_, ", but must be from -3 to 2"}));
    if (!(epsilon_ >= 0)) layer.check(ops::refuse({"epsilon is ", epsilon_, ", but must not be negative"}));
    const NodeID x = widened(layer, layer.tail());
    const NodeID norm = layer.add(ops::Reduce{ops::Reduce::Kind::L2, 1U << wrap_around(axis_, 3)}, {x});
    const ActivationLayerInfo at_least(Activation::LU_BOUNDED_RELU, std::numeric_limits<float>::max(),
                                       std::sqrt(epsilon_));
    return narrowed(layer,
                    arithmetic(layer, ops::Arithmetic::Kind::Div, x, layer.add(ops::Activation{at_least}, {norm})));
}

NodeID NormalizationLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Normalization");
    require_floats(layer);
    const DataLayout layout = layer.input().data_layout();
    layer.check(ops::require_image_layout("the input", layout));
    if (info_.norm_size() % 2 == 0) layer.check(ops::refuse({"norm_size is ", info_.norm_size(), ", but must be odd"}));
    if (info_.type() == NormType::IN_MAP_2D) return normalize_in_squares(layer, name(), info_);

    const size_t axis =
        get_dimension_idx(layout, info_.is_cross_map() ? DataLayoutDimension::CHANNEL : DataLayoutDimension::WIDTH);
    const size_t reach = info_.norm_size() / 2;
    return layer.add(
        ops::LocalResponseNormalization{axis, reach, reach, info_.kappa(), info_.scale_coeff(), info_.beta()},
        {layer.tail()});
}

NodeID NormalizePlanarYUVLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "NormalizePlanarYUV");
    if (!mean_ || !deviation_) layer.check(ops::refuse({mean_ ? "std" : "mean", " is null, but needs an accessor"}));
    const TensorInfo input = layer.input();
    layer.check(ops::require_type("the input", input,
                                  {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED}));
    const size_t channels = layer.image().channels;
    const auto per_channel = [&](const char *role, ITensorAccessorUPtr &accessor) {
        const NodeID vector = layer.constant(role, ops::tensor_like(input, TensorShape(channels)), std::move(accessor));
        return layer.add(ops::Reshape{ops::ImageShape{channels, 1, 1, 1}.in(input.data_layout())},
                         {widened(layer, vector)});
    };
    const NodeID mean = per_channel("mean", mean_), deviation = per_channel("std", deviation_);
    const NodeID centred = arithmetic(layer, ops::Arithmetic::Kind::Sub, widened(layer, layer.tail()), mean);
    return narrowed(layer, arithmetic(layer, ops::Arithmetic::Kind::Div, centred, deviation));
}

NodeID ReductionLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Reduction");
    const NodeID reduced = reduce_along(layer, operation_, axis_, DataType::S32);
    return keeps_axis_ ? reduced : layer.squeeze(reduced, 1U << axis_);
}

} // namespace arm_compute::graph::frontend
