// Operators that work element by element, and conversions.
#include "src/import/tflite/Lowerings.h"

#include <algorithm>
#include <cmath>

namespace armature::importer::tflite {
namespace {

template <Unary Kind>
void lower_unary(const Call &call)
{
    call.set(unary({Kind}, call.operand(0), call.levels()));
}

void activate(const Call &call, const ActivationLayerInfo &function)
{
    call.set(activation(call.operand(0), function, call.levels()));
}

template <ActivationFunction Function, int A = 0, int B = 0>
void lower_activation(const Call &call)
{
    activate(call, {Function, float(A), float(B)});
}

template <Arithmetic Kind, OptionsType Options = OptionsType::None>
void lower_arithmetic(const Call &call)
{
    const FlatTable options = Options == OptionsType::None ? FlatTable() : call.options(Options);
    call.set_activated(arithmetic(Kind, call.operand(0), call.operand(1), call.levels()), options, 0);
}

template <Binary Kind>
void lower_binary(const Call &call)
{
    call.set(binary(Kind, call.operand(0), call.operand(1), call.levels()));
}

void lower_leaky_relu(const Call &call)
{
    activate(call, {ActivationFunction::LEAKY_RELU, call.options(OptionsType::LeakyRelu).scalar<float>(0)});
}

void lower_gelu(const Call &call)
{
    const bool approximate = call.options(OptionsType::Gelu).flag(0);
    approximate ? lower_unary<Unary::GeluTanh>(call) : activate(call, ActivationFunction::GELU);
}

void lower_square(const Call &call)
{
    const Value x = call.operand(0);
    call.set(arithmetic(Arithmetic::Mul, x, x, call.levels()));
}

void lower_add_n(const Call &call)
{
    Value sum = call.operand(0);
    for (size_t i = 1; i < call.op().inputs.size; ++i)
        sum = arithmetic(Arithmetic::Add, sum, call.operand(i), call.levels());
    call.set(sum);
}

void lower_select_v2(const Call &call)
{
    call.set(select(call.input(0), plain(call.input(1)), plain(call.input(2))));
}

/// A list of conditions goes along the first axis.
void lower_select(const Call &call)
{
    Value condition = call.input(0);
    const Value x = plain(call.input(1));
    if (condition.rank() == 1 && x.rank() > 1) condition = unsqueeze(condition, axes_between(1, x.rank()));
    call.set(select(condition, x, plain(call.input(2))));
}

void lower_cast(const Call &call)
{
    const Value x = plain(call.input(0));
    const TensorType type = call.output_tensor().type;
    call.set(type == TensorType::Bool ? to_boolean(x) : cast(x, storage_of(type)));
}

void lower_bitcast(const Call &call)
{
    const Value x = call.input(0);
    const DataType type = storage_of(call.output_tensor().type);
    ARMATURE_CHECK(checked_bytes({}, type) == checked_bytes({}, x.type), "types of different widths are not supported");
    call.set(reinterpret(x, type));
}

void lower_dequantize(const Call &call)
{
    call.set(call.real(0));
}

void lower_quantize(const Call &call)
{
    const Tensor &output = call.output_tensor();
    const Value x = call.input(0);
    const bool stays_8_bit = !x.quantization.empty() && !value_levels(output).empty();
    call.set(stays_8_bit ? quantize(x, value_type(output), value_levels(output)) : call.real(0));
}

void lower_fake_quant(const Call &call)
{
    enum { Min, Max, Bits, NarrowRange };
    const FlatTable options = call.options(OptionsType::FakeQuant);
    const auto low = options.scalar<float>(Min), high = options.scalar<float>(Max);
    const auto bits = options.scalar<int32_t>(Bits);
    ARMATURE_CHECK(bits >= 2 && bits <= 16 && low < high && std::isfinite(high - low), "it has ", bits, " bits from ",
                   low, " to ", high);
    // The range is moved so that 0 is a level.
    const auto steps = float((1 << bits) - 1 - int(options.flag(NarrowRange)));
    const float scale = (high - low) / steps, zero = std::clamp(std::round(-low / scale), 0.f, steps);
    const Value clamped =
        activation(call.real(0), {ActivationFunction::LU_BOUNDED_RELU, (steps - zero) * scale, -zero * scale});
    call.set((unary({Unary::Floor}, (clamped + zero * scale) * (1 / scale) + 0.5) + -zero) * scale);
}

} // namespace

Lowerings element_lowerings()
{
    using Function = ActivationFunction;
    return {
        {"ABS", {lower_unary<Unary::Abs>}},
        {"ADD", {lower_arithmetic<Arithmetic::Add, OptionsType::Add>}},
        {"ADD_N", {lower_add_n}},
        {"ATAN2", {lower_binary<Binary::Atan2>}},
        {"BITCAST", {lower_bitcast}},
        {"BITWISE_XOR", {lower_binary<Binary::BitXor>}},
        {"CAST", {lower_cast}},
        {"CEIL", {lower_unary<Unary::Ceil>}},
        {"COS", {lower_unary<Unary::Cos>}},
        {"DEQUANTIZE", {lower_dequantize}},
        {"DIV", {lower_arithmetic<Arithmetic::Div, OptionsType::Div>}},
        {"ELU", {lower_activation<Function::ELU, 1>}},
        {"EQUAL", {lower_binary<Binary::Equal>}},
        {"EXP", {lower_unary<Unary::Exp>}},
        {"FAKE_QUANT", {lower_fake_quant}},
        {"FLOOR", {lower_unary<Unary::Floor>}},
        {"FLOOR_DIV", {lower_binary<Binary::FloorDiv>}},
        {"FLOOR_MOD", {lower_binary<Binary::FloorMod>}},
        {"GELU", {lower_gelu}},
        {"GREATER", {lower_binary<Binary::Greater>}},
        {"GREATER_EQUAL", {lower_binary<Binary::GreaterEqual>}},
        {"HARD_SWISH", {lower_activation<Function::HARD_SWISH>}},
        {"LEAKY_RELU", {lower_leaky_relu}},
        {"LESS", {lower_binary<Binary::Less>}},
        {"LESS_EQUAL", {lower_binary<Binary::LessEqual>}},
        {"LOG", {lower_unary<Unary::Log>}},
        {"LOGICAL_AND", {lower_binary<Binary::And>}},
        {"LOGICAL_NOT", {lower_unary<Unary::IsZero>}},
        {"LOGICAL_OR", {lower_binary<Binary::Or>}},
        {"LOGISTIC", {lower_activation<Function::LOGISTIC>}},
        {"MAXIMUM", {lower_arithmetic<Arithmetic::Max>}},
        {"MINIMUM", {lower_arithmetic<Arithmetic::Min>}},
        {"MUL", {lower_arithmetic<Arithmetic::Mul, OptionsType::Mul>}},
        {"NEG", {lower_unary<Unary::Negate>}},
        {"NOT_EQUAL", {lower_binary<Binary::NotEqual>}},
        {"POW", {lower_binary<Binary::Pow>}},
        {"PRELU", {lower_arithmetic<Arithmetic::Prelu>}},
        {"QUANTIZE", {lower_quantize}},
        {"RELU", {lower_activation<Function::RELU>}},
        {"RELU6", {lower_activation<Function::BOUNDED_RELU, 6>}},
        {"RELU_0_TO_1", {lower_activation<Function::BOUNDED_RELU, 1>}},
        {"RELU_N1_TO_1", {lower_activation<Function::LU_BOUNDED_RELU, 1, -1>}},
        {"RIGHT_SHIFT", {lower_binary<Binary::ShiftRight>}},
        {"ROUND", {lower_unary<Unary::Round>}},
        {"RSQRT", {lower_unary<Unary::Rsqrt>}},
        {"SELECT", {lower_select}},
        {"SELECT_V2", {lower_select_v2}},
        {"SIGN", {lower_unary<Unary::Sign>}},
        {"SIN", {lower_unary<Unary::Sin>}},
        {"SQRT", {lower_unary<Unary::Sqrt>}},
        {"SQUARE", {lower_square}},
        {"SQUARED_DIFFERENCE", {lower_arithmetic<Arithmetic::SquaredDiff>}},
        {"SUB", {lower_arithmetic<Arithmetic::Sub, OptionsType::Sub>}},
        {"TANH", {lower_activation<Function::TANH, 1, 1>}},
    };
}

} // namespace armature::importer::tflite
