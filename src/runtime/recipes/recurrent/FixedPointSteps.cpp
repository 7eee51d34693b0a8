#include "src/runtime/recipes/recurrent/FixedPointSteps.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::recipes {
namespace {

using Combination = ops::Arithmetic::Kind;

ActivationLayerInfo between(float low, float high)
{
    return {ActivationLayerInfo::ActivationFunction::LU_BOUNDED_RELU, high, low};
}

/// An integer product adds the offsets that it is given.
Value with_offset_negated(Recipe &recipe, Value tensor)
{
    const UniformQuantizationInfo given = tensor->quantization_info().uniform();
    if (given.offset == 0) return tensor;
    return recipe.reinterpreted(tensor, tensor->data_type(), QuantizationInfo(given.scale, -given.offset));
}

Value castable(Recipe &recipe, Value tensor)
{
    return tensor->data_type() == DataType::QSYMM16 ? recipe.reinterpreted(tensor, DataType::S16) : tensor;
}

} // namespace

Value FixedPointSteps::levels(Value tensor)
{
    return recipe_.apply(ops::Cast{DataType::F32}, {castable(recipe_, tensor)});
}

void FixedPointSteps::store(Value value, Value tensor)
{
    Value target = castable(recipe_, tensor);
    recipe_.write(ops::Cast{target->data_type()}, {value}, target);
}

Value FixedPointSteps::weighed(Value rows, Value weights, Value bias, Value sums)
{
    ops::MatMul op;
    op.transpose_b = true;
    op.accumulate = sums != nullptr;
    op.lowp = GEMMLowpOutputStageInfo{};
    const ops::Inputs inputs{with_offset_negated(recipe_, rows), with_offset_negated(recipe_, weights), bias};
    if (sums)
        recipe_.write(op, inputs, sums);
    else
        sums = recipe_.apply(op, inputs);
    recipe_.keep_weights();
    return sums;
}

Value FixedPointSteps::product(Value a, Value b, float factor)
{
    return rounded(recipe_.apply(ops::Arithmetic{Combination::Mul, factor, between(INT16_MIN, INT16_MAX)}, {a, b}));
}

Value FixedPointSteps::sum(Value a, Value b)
{
    return recipe_.apply(arithmetic(Combination::Add, between(INT16_MIN, INT16_MAX)), {a, b});
}

Value FixedPointSteps::clipped(Value value, float limit)
{
    const float level = std::round(limit);
    return level == 0 ? value : recipe_.apply(ops::Activation{between(-level, level)}, {value});
}

/// Negative levels come last, since a negative index counts from the end.
Value FixedPointSteps::table(Curve curve, float scale)
{
    Value &known = tables_[{curve, scale}];
    if (known) return known;
    std::vector<int16_t> entries(size_t(1) << 16);
    for (int32_t level = INT16_MIN; level <= INT16_MAX; ++level) {
        const double x = level * double(scale), y = curve == Curve::Tanh ? std::tanh(x) : 1 / (1 + std::exp(-x));
        entries[uint16_t(level)] = int16_t(std::min<double>(std::round(y / double(gate_scale)), INT16_MAX));
    }
    return known = recipe_.constant(TensorInfo(TensorShape(entries.size()), 1, DataType::S16), entries.data());
}

Value FixedPointSteps::through(Curve curve, Value value, float scale)
{
    ops::Gather look_up;
    look_up.indexing.list_rank = 2;
    return levels(recipe_.apply(look_up, {table(curve, scale), integers(value)}));
}

/// Adds halves, since the order of a reduction's sums depends on the vector length.
Value FixedPointSteps::row_means(Value value)
{
    const size_t length = value->dimension(0), rows = value->dimension(1);
    size_t width = 1;
    while (width < length) width *= 2;
    if (width > length) {
        ops::Pad zeros;
        zeros.padding = {{0, uint32_t(width - length)}};
        value = recipe_.apply(zeros, {value});
    }
    for (width /= 2; width > 0; width /= 2) {
        const Axes one_half{{0, width}, {1, rows}};
        value = combined(Combination::Add, recipe_.view(value, one_half), recipe_.view(value, one_half, {width}));
    }
    return times(value, 1 / float(length));
}

/// OpenCL's own root need not be correctly rounded. Halving the exponent comes within 7%, and three of Heron's steps
/// within a rounding.
Value FixedPointSteps::square_root(Value value)
{
    constexpr float half_the_bits_of_one = 127 << 22;
    Value bits =
        recipe_.apply(linear(0.5f, half_the_bits_of_one), {levels(recipe_.reinterpreted(value, DataType::S32))});
    Value root = recipe_.reinterpreted(integers(bits), DataType::F32);
    for (int step = 0; step < 3; ++step)
        root = times(combined(Combination::Add, root, combined(Combination::Div, value, root)), 0.5f);
    return root;
}

Value FixedPointSteps::normalized(Value value, Value weights, Value bias)
{
    constexpr float steps_per_deviation = 1024;
    Value centred = combined(Combination::Sub, value, row_means(value));
    Value variance =
        recipe_.apply(ops::Unary{ops::UnaryKind::Floor}, {row_means(combined(Combination::Mul, centred, centred))});
    Value deviation = square_root(combined(Combination::Max, variance, recipe_.scalar(1)));
    Value standard = rounded(times(combined(Combination::Div, centred, deviation), steps_per_deviation));
    Value weighted = combined(Combination::Mul, standard, levels(weights));
    Value shifted = combined(Combination::Add, weighted, levels(bias));
    return scaled(rounded(times(shifted, 1 / steps_per_deviation)),
                  weights->quantization_info().uniform().scale / normalized_scale);
}

} // namespace arm_compute::recipes
