// Operators that work element by element.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/import/onnx/Call.h"

#include <cfloat>
#include <cmath>

namespace armature::importer::onnx {
namespace {

template <Unary kind>
Value unary_of(const Call &c)
{
    return unary({kind}, c[0], c.levels);
}

Value unary_with(const Call &c, Unary kind, float a, float b = 0)
{
    return unary({kind, a, b}, c[0], c.levels);
}

Value activate(const Call &c, ActivationFunction function, float a = 0, float b = 0)
{
    return activation(c[0], {function, a, b}, c.levels);
}

template <Binary kind>
Value binary_of(const Call &c)
{
    return binary(kind, c[0], c[1]);
}

template <Arithmetic kind>
Value arithmetic_of(const Call &c)
{
    return arithmetic(kind, c[0], c[1], c.levels);
}

template <Arithmetic kind>
Value arithmetic_of_all(const Call &c)
{
    Value result = c[0];
    for (size_t i = 1; i < c.inputs.size(); ++i) result = arithmetic(kind, result, c[i]);
    return result;
}

Value clip(const Call &c)
{
    Value x = c[0];
    const Value low = c.optional(1), high = c.optional(2);
    const bool has_activations =
        x.type == DataType::F32 || x.type == DataType::F16 || arm_compute::is_data_type_quantized(x.type);
    if (c.opset < 11 || (has_activations && (!low || is_constant(low)) && (!high || is_constant(high)))) {
        const float most = high ? float(real_of(high)) : c.real("max", FLT_MAX);
        const float least = low ? float(real_of(low)) : c.real("min", -FLT_MAX);
        return activate(c, ActivationFunction::LU_BOUNDED_RELU, most, std::min(least, most));
    }
    if (low) x = arithmetic(Arithmetic::Max, x, reshape(low, {}));
    return high ? arithmetic(Arithmetic::Min, x, reshape(high, {})) : x;
}

Value gelu(const Call &c, const Value &x)
{
    return c.choice<bool>("approximate", {{"none", false}, {"tanh", true}})
               ? unary({Unary::GeluTanh}, x, c.levels)
               : activation(x, ActivationFunction::GELU, c.levels);
}

Value swish(const Call &c)
{
    return activate(c, ActivationFunction::SWISH, c.real("alpha", 1));
}

Value power(const Call &c)
{
    const Value &base = c[0], &exponent = c[1];
    const DataType type = is_float(exponent.type) && !is_float(base.type) ? DataType::F64 : base.type;
    return cast(binary(Binary::Pow, cast(base, type), cast(exponent, type)), base.type);
}

Value is_infinite(const Call &c)
{
    const bool negative = c.flag("detect_negative", true), positive = c.flag("detect_positive", true);
    if (negative && positive) return unary({Unary::IsInf}, c[0]);
    return binary(Binary::Equal, c[0], scalar_like(c[0], negative ? -HUGE_VAL : positive ? HUGE_VAL : std::nan("")));
}

Value shift_bits(const Call &c)
{
    c.attribute("direction");
    return binary(c.choice<Binary>("direction", {{"LEFT", Binary::ShiftLeft}, {"RIGHT", Binary::ShiftRight}}), c[0],
                  c[1]);
}

Value convert(const Value &x, DataType type, bool is_boolean)
{
    return is_boolean ? to_boolean(x) : cast(x, type);
}

Value cast_to_attribute(const Call &c)
{
    const ElementType to = c.element_type("to");
    return convert(c[0], to.type, to.is_boolean);
}

Value cast_bits(const Call &c)
{
    const ElementType to = c.element_type("to");
    return convert(reinterpret(c[0], to.type), to.type, to.is_boolean);
}

Values dropout(const Call &c)
{
    const bool trains = c.optional(2) && integer_of(c[2]) != 0;
    ARMATURE_CHECK(!trains || (c.optional(1) && real_of(c[1]) == 0), "training mode is not supported");
    if (!c.wants(1)) return {c[0]};
    const Value one = scalar_like(c[0], 1);
    return {c[0], expand(c.opset < 10 ? one : to_boolean(one), c[0].shape)};
}

} // namespace

Operators element_operators()
{
    using Function = ActivationFunction;
    return {
        {"Abs", 6, unary_of<Unary::Abs>},
        {"Acos", 7, unary_of<Unary::Acos>},
        {"Acosh", 9, unary_of<Unary::Acosh>},
        {"Add", 7, arithmetic_of<Arithmetic::Add>},
        {"And", 7, binary_of<Binary::And>},
        {"Asin", 7, unary_of<Unary::Asin>},
        {"Asinh", 9, unary_of<Unary::Asinh>},
        {"Atan", 7, unary_of<Unary::Atan>},
        {"Atanh", 9, unary_of<Unary::Atanh>},
        {"BitCast", 26, cast_bits},
        {"BitShift", 11, shift_bits},
        {"BitwiseAnd", 18, binary_of<Binary::BitAnd>},
        {"BitwiseNot", 18, unary_of<Unary::BitNot>},
        {"BitwiseOr", 18, binary_of<Binary::BitOr>},
        {"BitwiseXor", 18, binary_of<Binary::BitXor>},
        {"Cast", 6, cast_to_attribute},
        {"CastLike", 15, [](const Call &c) { return convert(c[0], c[1].type, c[1].is_boolean); }},
        {"Ceil", 6, unary_of<Unary::Ceil>},
        {"Celu", 12, [](const Call &c) { return unary_with(c, Unary::Celu, c.real("alpha", 1)); }},
        {"Clip", 6, clip},
        {"Cos", 7, unary_of<Unary::Cos>},
        {"Cosh", 9, unary_of<Unary::Cosh>},
        {"Div", 7, arithmetic_of<Arithmetic::Div>},
        {"Dropout", 7, dropout},
        {"Elu", 6, [](const Call &c) { return activate(c, Function::ELU, c.real("alpha", 1)); }},
        {"Equal", 7, binary_of<Binary::Equal>},
        {"Erf", 9, unary_of<Unary::Erf>},
        {"Exp", 6, unary_of<Unary::Exp>},
        {"Floor", 6, unary_of<Unary::Floor>},
        {"GeGLU", 29, [](const Call &c) { return cast(gelu(c, widened(c[0])) * widened(c[1]), c[0].type); }},
        {"Gelu", 20, [](const Call &c) { return gelu(c, c[0]); }},
        {"Greater", 7, binary_of<Binary::Greater>},
        {"GreaterOrEqual", 12, binary_of<Binary::GreaterEqual>},
        {"HardSigmoid", 6,
         [](const Call &c) { return unary_with(c, Unary::HardSigmoid, c.real("alpha", 0.2f), c.real("beta", 0.5f)); }},
        {"HardSwish", 14, [](const Call &c) { return activate(c, Function::HARD_SWISH); }},
        {"Identity", 1, [](const Call &c) { return c[0]; }},
        {"IsInf", 10, is_infinite},
        {"IsNaN", 9, unary_of<Unary::IsNan>},
        {"LeakyRelu", 6, [](const Call &c) { return activate(c, Function::LEAKY_RELU, c.real("alpha", 0.01f)); }},
        {"Less", 7, binary_of<Binary::Less>},
        {"LessOrEqual", 12, binary_of<Binary::LessEqual>},
        {"Log", 6, unary_of<Unary::Log>},
        {"Max", 6, arithmetic_of_all<Arithmetic::Max>},
        {"Mean", 6, [](const Call &c) { return arithmetic_of_all<Arithmetic::Add>(c) * (1 / double(c.all().size())); }},
        {"Min", 6, arithmetic_of_all<Arithmetic::Min>},
        {"Mish", 18, unary_of<Unary::Mish>},
        {"Mod", 10,
         [](const Call &c) { return binary(c.flag("fmod") ? Binary::TruncMod : Binary::FloorMod, c[0], c[1]); }},
        {"Mul", 7, arithmetic_of<Arithmetic::Mul>},
        {"Neg", 6, unary_of<Unary::Negate>},
        {"Not", 1, unary_of<Unary::IsZero>},
        {"Or", 7, binary_of<Binary::Or>},
        {"PRelu", 7, arithmetic_of<Arithmetic::Prelu>},
        {"Pow", 7, power},
        {"Reciprocal", 6, unary_of<Unary::Reciprocal>},
        {"Relu", 6, [](const Call &c) { return activate(c, Function::RELU); }},
        {"Round", 11, unary_of<Unary::Round>},
        {"Selu", 6,
         [](const Call &c) {
             return unary_with(c, Unary::Selu, c.real("alpha", 1.6732632f), c.real("gamma", 1.050701f));
         }},
        {"Shrink", 9,
         [](const Call &c) { return unary_with(c, Unary::Shrink, c.real("lambd", 0.5f), c.real("bias", 0)); }},
        {"Sigmoid", 6, [](const Call &c) { return activate(c, Function::LOGISTIC); }},
        {"Sign", 9, unary_of<Unary::Sign>},
        {"Sin", 7, unary_of<Unary::Sin>},
        {"Sinh", 9, unary_of<Unary::Sinh>},
        {"Softplus", 1, [](const Call &c) { return activate(c, Function::SOFT_RELU); }},
        {"Softsign", 1, unary_of<Unary::Softsign>},
        {"Sqrt", 6, unary_of<Unary::Sqrt>},
        {"Sub", 7, arithmetic_of<Arithmetic::Sub>},
        {"Sum", 6, arithmetic_of_all<Arithmetic::Add>},
        {"SwiGLU", 28, [](const Call &c) { return swish(c) * c[1]; }},
        {"Swish", 24, swish},
        {"Tan", 7, unary_of<Unary::Tan>},
        {"Tanh", 6, [](const Call &c) { return activate(c, Function::TANH, 1, 1); }},
        {"ThresholdedRelu", 10,
         [](const Call &c) { return unary_with(c, Unary::ThresholdedRelu, c.real("alpha", 1)); }},
        {"Where", 9, [](const Call &c) { return select(c[0], c[1], c[2]); }},
        {"Xor", 7, binary_of<Binary::Xor>},
    };
}

} // namespace armature::importer::onnx
