// Each value is rounded where the Compute Library's fixed-point LSTMs round it.
#include "src/runtime/recipes/recurrent/FixedPointSteps.h"
#include "src/runtime/recipes/recurrent/Recurrent.h"

namespace arm_compute::recipes {
namespace {

using Curve = FixedPointSteps::Curve;
constexpr float gate_scale = FixedPointSteps::gate_scale;

float scale_of(Value tensor)
{
    return tensor->quantization_info().uniform().scale;
}

/// The bounds keep every factor between two scales a normal number.
Status require_scale(const std::string &name, float scale)
{
    ARMATURE_REQUIRE(scale >= 1e-12f && scale <= 1e12f, name, " has the scale ", scale,
                     ", but needs one from 1e-12 to 1e12");
    return {};
}

Status require_offset(const std::string &name, int32_t offset, int32_t low, int32_t high)
{
    ARMATURE_REQUIRE(offset >= low && offset <= high, name, " has the offset ", offset, ", but needs one from ", low,
                     " to ", high);
    return {};
}

Status require_levels(const std::string &name, Value tensor)
{
    const QuantizationInfo &given = tensor->quantization_info();
    ARMATURE_REQUIRE(given.scale().size() == 1 && !given.is_dynamic(), name, " needs one scale that is not dynamic");
    ARM_COMPUTE_RETURN_ON_ERROR(require_scale(name, given.uniform().scale));
    switch (tensor->data_type()) {
    case DataType::QASYMM8: return require_offset(name, given.uniform().offset, 0, UINT8_MAX);
    case DataType::QASYMM8_SIGNED: return require_offset(name, given.uniform().offset, INT8_MIN, INT8_MAX);
    default: return require_offset(name, given.uniform().offset, 0, 0);
    }
}

Status require_quantization(const std::string &name, Value tensor, const UniformQuantizationInfo &wanted)
{
    const UniformQuantizationInfo given = tensor->quantization_info().uniform();
    ARMATURE_REQUIRE(given.scale == wanted.scale && given.offset == wanted.offset, name, " has the scale ", given.scale,
                     " and the offset ", given.offset, ", but must have ", wanted.scale, " and ", wanted.offset);
    return require_levels(name, tensor);
}

Status require_signed_gate(const Lstm &lstm, const Lstm::Gate &gate)
{
    const std::string name = gate.name;
    ARM_COMPUTE_RETURN_ON_ERROR(require_levels("input_to_" + name + "_weights", gate.from_input));
    ARM_COMPUTE_RETURN_ON_ERROR(require_levels("recurrent_to_" + name + "_weights", gate.recurrent));
    if (gate.has_peephole) ARM_COMPUTE_RETURN_ON_ERROR(require_levels("cell_to_" + name + "_weights", gate.peephole));
    if (lstm.normalizes) ARM_COMPUTE_RETURN_ON_ERROR(require_levels(name + "_layer_norm_weights", gate.norm));
    return require_scale("in set_matmul_scale_params, the " + name + " gate", gate.scale);
}

Status require_signed_lstm(const Lstm &lstm)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_lstm(lstm, {DataType::QASYMM8_SIGNED, DataType::QSYMM16, DataType::QSYMM8,
                                                    DataType::QASYMM8_SIGNED, DataType::S32, DataType::QSYMM16}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_levels("input", lstm.input));
    ARM_COMPUTE_RETURN_ON_ERROR(require_levels("output_state_in", lstm.old_output));
    ARM_COMPUTE_RETURN_ON_ERROR(require_levels("cell_state_in", lstm.old_cell));
    for (const Lstm::Gate &gate : lstm.gates()) ARM_COMPUTE_RETURN_ON_ERROR(require_signed_gate(lstm, gate));
    if (lstm.projects) ARM_COMPUTE_RETURN_ON_ERROR(require_levels("projection_weights", lstm.projection));
    const std::string hidden = "in set_hidden_state_params, the hidden state";
    ARM_COMPUTE_RETURN_ON_ERROR(require_scale(hidden, lstm.hidden.scale));
    ARM_COMPUTE_RETURN_ON_ERROR(require_offset(hidden, lstm.hidden.offset, INT8_MIN, INT8_MAX));
    return require_clips(lstm.cell_clip, lstm.projection_clip);
}

Status require_unsigned_lstm(const Lstm &lstm)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_lstm(lstm, {DataType::QASYMM8, DataType::QSYMM16, DataType::QASYMM8,
                                                    DataType::QASYMM8, DataType::S32, DataType::QSYMM16}));
    const UniformQuantizationInfo bytes(0x1p-7f, 128),
        weights = lstm.forget_gate.from_input->quantization_info().uniform();
    ARM_COMPUTE_RETURN_ON_ERROR(require_quantization("input", lstm.input, bytes));
    ARM_COMPUTE_RETURN_ON_ERROR(require_quantization("output_state_in", lstm.old_output, bytes));
    for (const Lstm::Gate &gate : lstm.gates()) {
        const std::string suffix = std::string(gate.name) + "_weights";
        ARM_COMPUTE_RETURN_ON_ERROR(require_quantization("input_to_" + suffix, gate.from_input, weights));
        ARM_COMPUTE_RETURN_ON_ERROR(require_quantization("recurrent_to_" + suffix, gate.recurrent, weights));
    }
    return require_quantization("cell_state_in", lstm.old_cell, {0x1p-11f, 0});
}

Value next_cell(FixedPointSteps &steps, Value forget, Value old_cell, Value admit, Value update, float cell_scale)
{
    Value kept = steps.product(forget, old_cell, gate_scale);
    return steps.sum(kept, steps.product(admit, update, gate_scale * gate_scale / cell_scale));
}

/// A peephole looks at the levels of `cell`.
Value signed_gate(FixedPointSteps &steps, const Lstm &lstm, const Lstm::Gate &gate, Curve curve, Value cell)
{
    const auto term = [&](Value rows, Value weights) {
        return steps.scaled(steps.levels(steps.weighed(rows, weights)),
                            scale_of(rows) * scale_of(weights) / gate.scale);
    };
    Value sum = term(lstm.input, gate.from_input);
    sum = steps.sum(sum, term(lstm.old_output, gate.recurrent));
    if (gate.has_peephole) {
        const float factor = scale_of(lstm.old_cell) * scale_of(gate.peephole) / gate.scale;
        sum = steps.sum(sum, steps.product(cell, steps.levels(gate.peephole), factor));
    }
    if (!lstm.normalizes) return steps.through(curve, sum, gate.scale);
    return steps.through(curve, steps.normalized(sum, gate.norm, gate.bias), FixedPointSteps::normalized_scale);
}

/// Writes `levels` to the caller's tensor, which if empty is quantized like the `old` state. Gives that tensor.
Value finish_state(Recipe &recipe, Value levels, Value given, Value old)
{
    Value state = recipe.output(given, ops::tensor_like(*old, old->tensor_shape()));
    FixedPointSteps(recipe).store(levels, state);
    return state;
}

/// The same for a state that must be quantized like the `old` one.
void finish_same_state(Recipe &recipe, const char *name, Value levels, Value given, Value old)
{
    Value state = finish_state(recipe, levels, given, old);
    if (recipe.status) recipe.status = require_quantization(name, state, old->quantization_info().uniform());
}

} // namespace

Recipe unsigned_lstm(const Lstm &lstm)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_unsigned_lstm(lstm));
    Recipe recipe;
    FixedPointSteps steps(recipe);
    // The Compute Library joins the operands in one order and the weights in the other.
    Value joined = recipe.apply(ops::Concatenate{}, {lstm.input, lstm.old_output});
    const auto columns = [&](size_t first, size_t count) {
        return recipe.apply(ops::Permute{}, {recipe.view(joined, {{0, count}, {1, joined->dimension(1)}}, {first})});
    };
    const size_t units = lstm.old_output->dimension(0);
    Value head = columns(0, units), tail = columns(units, lstm.input->dimension(0));
    const auto open = [&](const Lstm::Gate &gate, Curve curve) {
        constexpr float sum_scale = 0x1p-12f;
        Value sums = steps.weighed(tail, gate.from_input, gate.bias);
        steps.weighed(head, gate.recurrent, nullptr, sums);
        const float factor = scale_of(lstm.input) * scale_of(gate.from_input) / sum_scale;
        return steps.through(curve, steps.scaled(steps.levels(sums), factor), sum_scale);
    };
    Value forget = open(lstm.forget_gate, Curve::Logistic), admit = open(lstm.input_gate, Curve::Logistic);
    Value update = open(lstm.cell_gate, Curve::Tanh), emit = open(lstm.output_gate, Curve::Logistic);
    const float cell_scale = scale_of(lstm.old_cell);
    Value cell = next_cell(steps, forget, steps.levels(lstm.old_cell), admit, update, cell_scale);
    Value hidden = steps.product(emit, steps.through(Curve::Tanh, cell, cell_scale), gate_scale);

    const UniformQuantizationInfo bytes = lstm.old_output->quantization_info().uniform();
    Value result = steps.offset(steps.scaled(hidden, gate_scale / bytes.scale), bytes.offset);
    finish_same_state(recipe, "cell_state_out", cell, lstm.new_cell, lstm.old_cell);
    finish_same_state(recipe, "output_state_out", result, lstm.new_output, lstm.old_output);
    return recipe;
}

Recipe signed_lstm(const Lstm &lstm)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_signed_lstm(lstm));
    Recipe recipe;
    FixedPointSteps steps(recipe);
    Value old_cell = steps.levels(lstm.old_cell);
    Value forget = signed_gate(steps, lstm, lstm.forget_gate, Curve::Logistic, old_cell);
    Value admit = lstm.couples_gates ? recipe.apply(linear(-1, INT16_MAX), {forget})
                                     : signed_gate(steps, lstm, lstm.input_gate, Curve::Logistic, old_cell);
    Value update = signed_gate(steps, lstm, lstm.cell_gate, Curve::Tanh, nullptr);
    const float cell_scale = scale_of(lstm.old_cell);
    Value cell =
        steps.clipped(next_cell(steps, forget, old_cell, admit, update, cell_scale), lstm.cell_clip / cell_scale);
    Value emit = signed_gate(steps, lstm, lstm.output_gate, Curve::Logistic, cell);
    Value hidden =
        steps.product(emit, steps.through(Curve::Tanh, cell, cell_scale), gate_scale * gate_scale / lstm.hidden.scale);

    Value result = steps.offset(hidden, lstm.hidden.offset);
    if (lstm.projects) {
        const UniformQuantizationInfo bytes = lstm.old_output->quantization_info().uniform();
        Value rows = recipe.temporary(TensorInfo(lstm.old_cell->tensor_shape(), 1, DataType::QASYMM8_SIGNED,
                                                 QuantizationInfo(lstm.hidden.scale, lstm.hidden.offset)));
        steps.store(result, rows);
        Value sums = steps.levels(steps.weighed(rows, lstm.projection, lstm.projection_bias));
        Value projected = steps.scaled(sums, lstm.hidden.scale * scale_of(lstm.projection) / bytes.scale);
        result = steps.offset(steps.clipped(projected, lstm.projection_clip / bytes.scale), bytes.offset);
    }
    finish_same_state(recipe, "cell_state_out", cell, lstm.new_cell, lstm.old_cell);
    finish_state(recipe, result, lstm.new_output, lstm.old_output);
    finish_state(recipe, result, lstm.output, lstm.old_output);
    return recipe;
}

} // namespace arm_compute::recipes
