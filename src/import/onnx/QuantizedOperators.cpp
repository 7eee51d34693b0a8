// A QLinear operator is its float operator between a DequantizeLinear and a QuantizeLinear. Those of the domain
// com.microsoft are what ONNX Runtime's quantizer writes.
#include "src/import/onnx/Quantization.h"

namespace armature::importer::onnx {
namespace {

/// The input `first` and the next, as the scale and zero point of `x` along `axis`, in blocks if `block` is not 0.
Scaling scaling_at(const Call &c, size_t first, const Value &x, int64_t axis, size_t block = 0)
{
    const auto aligned = [&](const Value &numbers) -> Value {
        if (!numbers) return {};
        if (numbers.size() == 1) return reshape(numbers, {});
        if (block == 0) return numbers.rank() == 1 ? along_axis(numbers, x.axis(axis), x.rank()) : numbers;
        const Value positions = progression(c.builder, x.dimension(axis));
        return gather(numbers, positions / scalar_like(positions, double(block)), x.axis(axis));
    };
    return {aligned(c[first]), aligned(c.optional(first + 1))};
}

Scaling scaling_by_attributes(const Call &c)
{
    return scaling_at(c, 1, c[0], c.integer("axis", 1), c.size("block_size", 0));
}

DataType output_type(const Call &c, DataType fallback)
{
    return c.flag("output_dtype") ? c.element_type("output_dtype").type : fallback;
}

Value quantize_linear(const Call &c)
{
    const DataType type = output_type(c, c.optional(2) ? c[2].type : DataType::U8);
    return quantize_result(c[0], c.scope.producer(c.node.inputs.at(0)), scaling_by_attributes(c), type);
}

Value dequantize_linear(const Call &c)
{
    return dequantize_operand(c[0], scaling_by_attributes(c), output_type(c, c[1].type));
}

Values quantize_dynamically(const Call &c)
{
    const Value &x = c[0];
    const auto bound = [&](Reduction extreme, Arithmetic with_zero) {
        return arithmetic(with_zero, reduce(extreme, x, row_major(x.rank()), false), scalar_like(x, 0));
    };
    const Value lowest = bound(Reduction::Min, Arithmetic::Min), span = bound(Reduction::Max, Arithmetic::Max) - lowest;
    const Value scale = select(unary({Unary::IsZero}, span), scalar_like(x, 1), span / scalar_like(x, 255));
    const Value zero_point = quantize_by(unary({Unary::Negate}, lowest), scale, {}, DataType::U8);
    return {quantize_by(x, scale, zero_point, DataType::U8), scale, zero_point};
}

/// The input `first`, with the two after it as its scale and zero point.
Value real_input(const Call &c, size_t first, int64_t axis = 1)
{
    return dequantize_operand(c[first], scaling_at(c, first + 1, c[first], axis), DataType::F32);
}

/// An S32 bias counts in steps of the product of the scales in inputs 1 and 4.
Value real_bias(const Call &c, size_t input)
{
    return c.optional(input) ? cast(c[input], DataType::F32) * (widened(c[1]) * widened(c[4])) : Value();
}

/// Lowers the operator `type` with this node's attributes, and quantizes by the input `scale` and the next, if given.
Value as_float_operator(const Call &c, const char *type, Values operands, size_t scale, DataType fallback)
{
    Call real = c;
    real.op = &all_operators().at(type), real.inputs = std::move(operands);
    Value result = real.lower()[0];
    if (!c.optional(scale)) return result;
    return quantize_result(result, &real, scaling_at(c, scale, result, -1),
                           c.optional(scale + 1) ? c[scale + 1].type : fallback);
}

Value qlinear_unary(const Call &c, const char *type)
{
    ARMATURE_CHECK(!c.flag("channels_last"), "channels_last is not supported");
    return as_float_operator(c, type, {real_input(c, 0)}, 3, c[0].type);
}

Value qlinear_binary(const Call &c, const char *type)
{
    return as_float_operator(c, type, {real_input(c, 0, -2), real_input(c, 3, -1)}, 6, c[0].type);
}

Value qlinear_convolution(const Call &c)
{
    return as_float_operator(c, "Conv", {real_input(c, 0), real_input(c, 3, 0), real_bias(c, 8)}, 6, c[0].type);
}

Value qlinear_gemm(const Call &c)
{
    const Value bias = c.optional(6) ? real_bias(c, 6) * c.real("alpha", 1) : Value();
    return as_float_operator(c, "Gemm", {real_input(c, 0), real_input(c, 3, c.flag("transB") ? 0 : 1), bias}, 7,
                             c[0].type);
}

Value qlinear_concatenation(const Call &c)
{
    Values parts;
    for (size_t input = 2; input < c.inputs.size(); input += 3) parts.push_back(real_input(c, input));
    return as_float_operator(c, "Concat", parts, 0, c[2].type);
}

Value qlinear_softmax(const Call &c)
{
    Call versioned = c;
    versioned.opset = c.integer("opset");
    return qlinear_unary(versioned, "Softmax");
}

Value qlinear_where(const Call &c)
{
    return as_float_operator(c, "Where", {c[0], real_input(c, 1), real_input(c, 4)}, 7, c[1].type);
}

} // namespace

Operators quantized_operators()
{
    return {
        {"DequantizeLinear", 10, dequantize_linear},
        {"DynamicQuantizeLinear", 11, quantize_dynamically},
        {"QLinearConv", 10, qlinear_convolution},
        {"QLinearMatMul", 10, [](const Call &c) { return qlinear_binary(c, "MatMul"); }},
        {"QuantizeLinear", 10, quantize_linear},
        {"com.microsoft.DequantizeLinear", 1, dequantize_linear},
        {"com.microsoft.QGemm", 1, qlinear_gemm},
        {"com.microsoft.QLinearAdd", 1, [](const Call &c) { return qlinear_binary(c, "Add"); }},
        {"com.microsoft.QLinearAveragePool", 1, [](const Call &c) { return qlinear_unary(c, "AveragePool"); }},
        {"com.microsoft.QLinearConcat", 1, qlinear_concatenation},
        {"com.microsoft.QLinearGlobalAveragePool", 1,
         [](const Call &c) { return qlinear_unary(c, "GlobalAveragePool"); }},
        {"com.microsoft.QLinearLeakyRelu", 1, [](const Call &c) { return qlinear_unary(c, "LeakyRelu"); }},
        {"com.microsoft.QLinearMul", 1, [](const Call &c) { return qlinear_binary(c, "Mul"); }},
        {"com.microsoft.QLinearSigmoid", 1, [](const Call &c) { return qlinear_unary(c, "Sigmoid"); }},
        {"com.microsoft.QLinearSoftmax", 1, qlinear_softmax},
        {"com.microsoft.QLinearWhere", 1, qlinear_where},
        {"com.microsoft.QuantizeLinear", 1, quantize_linear},
    };
}

} // namespace armature::importer::onnx
