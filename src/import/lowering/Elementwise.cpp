#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/import/lowering/Dimensions.h"
#include "src/import/lowering/Fusions.h"
#include "src/import/lowering/Operators.h"

#include <cmath>

namespace armature::importer::lowering {
namespace {

/// A dimension of a broadcast, and the operands that vary along it, as bits.
struct Stretch {
    size_t size;
    unsigned operands;
};

/// Fastest first, with neighbours merged where the same operands vary.
std::vector<Stretch> stretches_of(const std::vector<Value> &operands, const Shape &shape, const Axes &order)
{
    std::vector<Stretch> stretches;
    for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
        if (shape[*axis] == 1) continue;
        unsigned varying = 0;
        for (size_t i = 0; i < operands.size(); ++i) varying |= unsigned(operands[i].shape[*axis] != 1) << i;
        if (stretches.empty() || stretches.back().operands != varying) stretches.push_back({1, varying});
        stretches.back().size *= shape[*axis];
    }
    return stretches;
}

/// Cuts the stretches into the dimensions of `wanted`, if each of those lies within one.
std::vector<Stretch> cut_like(const std::vector<Stretch> &stretches, const TensorShape &wanted)
{
    std::vector<Stretch> pieces;
    for (const Stretch &stretch : stretches)
        for (size_t left = stretch.size; left > 1; left /= pieces.back().size) {
            if (pieces.size() == wanted.num_dimensions() || left % wanted[pieces.size()] != 0) return stretches;
            pieces.push_back({wanted[pieces.size()], stretch.operands});
        }
    return pieces;
}

Value broadcast(const ops::Description &op, std::vector<Value> operands, DataType type, const QuantizationInfo &levels)
{
    Builder &builder = *operands[0].builder;
    Shape shape;
    for (const Value &operand : operands) shape = broadcast_shapes(shape, operand.shape);
    if (checked_bytes(shape, type) == 0) return builder.empty(type, shape);
    for (Value &operand : operands) operand = with_rank(operand, shape.size());
    const Value leader = leader_of(operands);
    for (Value &operand : operands) operand = arrange(operand, leader.order);

    // With the shape of the leader's node, no Reshape comes between the two to keep a pass from fusing them.
    const std::vector<Stretch> stretches =
        cut_like(stretches_of(operands, shape, leader.order), builder.info(leader.node).tensor_shape());
    std::vector<NodeID> nodes;
    for (size_t i = 0; i < operands.size(); ++i) {
        Shape sizes;
        for (const Stretch &stretch : stretches) sizes.push_back((stretch.operands >> i & 1) != 0 ? stretch.size : 1);
        nodes.push_back(builder.view(operands[i], tensor_shape(sizes)));
    }
    return builder.result(builder.apply(op, nodes, levels), shape, leader.order);
}

Value each_element(const ops::Description &op, const Value &x, DataType type, const QuantizationInfo &levels = {})
{
    if (x.size() == 0) return x.builder->empty(type, x.shape);
    const NodeID node = x.builder->apply(op, {x.builder->view(x)}, levels);
    return x.builder->traced(x.builder->result(node, x.shape, x.order), {op, {x}, {}});
}

Value marked_boolean(Value x, bool is_boolean)
{
    x.is_boolean = is_boolean;
    return x;
}

void require_one_type(const Value &a, const Value &b)
{
    ARMATURE_CHECK(a.type == b.type, "the operands have types ", a.type, " and ", b.type, ", but must have the same");
}

/// Clamps in the types that `ops::Activation` lacks; an absent value for other functions.
Value clamp_by_arithmetic(const Value &x, const ActivationLayerInfo &function)
{
    const ActivationFunction kind = function.activation();
    if (kind != ActivationFunction::RELU && kind != ActivationFunction::BOUNDED_RELU &&
        kind != ActivationFunction::LU_BOUNDED_RELU)
        return {};
    const double lowest = kind == ActivationFunction::LU_BOUNDED_RELU ? function.b() : 0;
    const Value raised = arithmetic(Arithmetic::Max, x, scalar_like(x, lowest));
    return kind == ActivationFunction::RELU ? raised
                                            : arithmetic(Arithmetic::Min, raised, scalar_like(x, function.a()));
}

std::vector<Value> quantizer_operands(const Value &x, const Value &scale, const Value &zero_point)
{
    std::vector<Value> operands{x, scale};
    if (zero_point) operands.push_back(zero_point);
    return operands;
}

} // namespace

Value activation(const Value &x, const ActivationLayerInfo &function, const QuantizationInfo &levels)
{
    if (!function.enabled()) return x;
    if (!arm_compute::is_data_type_quantized(x.type) && (!is_float(x.type) || x.type == DataType::F64))
        if (Value clamped = clamp_by_arithmetic(x, function)) return clamped;
    return each_element(ops::Activation{function}, x, x.type, levels);
}

Value unary(const ops::Unary &op, const Value &x, const QuantizationInfo &levels)
{
    return marked_boolean(each_element(op, x, op.gives_booleans() ? DataType::U8 : x.type, levels),
                          op.gives_booleans());
}

Value arithmetic(Arithmetic kind, const Value &a, const Value &b, const QuantizationInfo &levels)
{
    require_one_type(a, b);
    ops::Arithmetic op;
    op.kind = kind;
    if (!is_float(a.type) && !arm_compute::is_data_type_quantized(a.type)) op.policy = arm_compute::ConvertPolicy::WRAP;
    Value result = a.builder->traced(broadcast(op, {a, b}, a.type, levels), {op, {a, b}, {}});
    if (is_constant(result) || !is_float(a.type) || a.type == DataType::F64) return result;
    const Value fused = fuse_arithmetic(result);
    return fused ? fused : result;
}

Value binary(Binary kind, const Value &a, const Value &b, const QuantizationInfo &levels)
{
    require_one_type(a, b);
    if (kind == Binary::Pow && is_float(a.type) && b.rank() <= a.rank()) {
        const std::optional<double> exponent = known_scalar(b);
        if (exponent == 1) return a;
        if (exponent == 2) return a * a;
        if (exponent == 3) return a * a * a;
    }
    const ops::Binary op{kind};
    return marked_boolean(broadcast(op, {a, b}, op.gives_booleans() ? DataType::U8 : a.type, levels),
                          op.gives_booleans());
}

Value select(const Value &condition, const Value &when_true, const Value &when_false)
{
    require_one_type(when_true, when_false);
    return marked_boolean(broadcast(ops::Select{}, {condition, when_true, when_false}, when_true.type, {}),
                          when_true.is_boolean);
}

Value operator+(const Value &a, const Value &b)
{
    return arithmetic(Arithmetic::Add, a, b);
}

Value operator-(const Value &a, const Value &b)
{
    return arithmetic(Arithmetic::Sub, a, b);
}

Value operator*(const Value &a, const Value &b)
{
    return arithmetic(Arithmetic::Mul, a, b);
}

Value operator/(const Value &a, const Value &b)
{
    return arithmetic(Arithmetic::Div, a, b);
}

Value operator+(const Value &a, double b)
{
    return b == 0 ? a : a + scalar_like(a, b);
}

Value operator*(const Value &a, double b)
{
    return b == 1 ? a : a * scalar_like(a, b);
}

Value cast(const Value &x, DataType type)
{
    if (x.type == type) return marked_boolean(x, false);
    return each_element(ops::Cast{type, arm_compute::ConvertPolicy::WRAP}, x, type);
}

Value to_boolean(const Value &x)
{
    return x.is_boolean ? x : unary({Unary::NonZero}, x);
}

Value reinterpret(const Value &x, DataType type, const QuantizationInfo &quantization)
{
    ARMATURE_CHECK(arm_compute::data_size_from_type(x.type) == arm_compute::data_size_from_type(type), "type ", x.type,
                   " cannot be read as ", type, ", whose size differs");
    return {x.builder, x.node, x.shape, x.order, type, quantization, false, nullptr};
}

Value as_levels(const Value &x, const QuantizationInfo &levels)
{
    ARMATURE_CHECK(x.type == DataType::U8 || x.type == DataType::S8, "an operand has type ", x.type,
                   ", but must be U8 or S8");
    return reinterpret(x, x.type == DataType::U8 ? DataType::QASYMM8 : DataType::QASYMM8_SIGNED, levels);
}

Value quantize(const Value &x, DataType type, const QuantizationInfo &levels)
{
    if (x.type == type && x.quantization == levels) return x;
    return reinterpret(each_element(ops::Quantize{type}, x, type, levels), type, levels);
}

Value dequantize(const Value &x, DataType type)
{
    ARMATURE_CHECK(x.quantization.scale().size() == 1, "an operand has ", x.quantization.scale().size(),
                   " scales, but only weights may have more than one");
    return each_element(ops::Dequantize{type}, x, type);
}

Value quantize_by(const Value &x, const Value &scale, const Value &zero_point, DataType type)
{
    return broadcast(ops::QuantizeBy{type}, quantizer_operands(x, scale, zero_point), type, {});
}

Value dequantize_by(const Value &x, const Value &scale, const Value &zero_point, DataType type)
{
    return broadcast(ops::DequantizeBy{type}, quantizer_operands(x, scale, zero_point), type, {});
}

} // namespace armature::importer::lowering
