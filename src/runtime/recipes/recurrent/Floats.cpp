#include "src/runtime/recipes/recurrent/Recurrent.h"

namespace arm_compute::recipes {
namespace {

Value add_floats(Recipe &recipe, Value a, Value b, const ActivationLayerInfo &activation = {})
{
    return recipe.apply(arithmetic(ops::Arithmetic::Kind::Add, activation), {a, b});
}

Value multiply_floats(Recipe &recipe, Value a, Value b)
{
    return recipe.apply(arithmetic(ops::Arithmetic::Kind::Mul), {a, b});
}

Value weigh_floats(Recipe &recipe, const ops::Inputs &inputs, const ops::FullyConnected &op = {})
{
    Value result = recipe.apply(op, inputs);
    recipe.keep_weights();
    return result;
}

Value activated(Recipe &recipe, Value value, const ActivationLayerInfo &activation)
{
    return activation.enabled() ? recipe.apply(ops::Activation{activation}, {value}) : value;
}

/// To plus or minus `limit`, unless that is 0.
ActivationLayerInfo clipping(float limit)
{
    if (limit == 0) return {};
    return {ActivationLayerInfo::ActivationFunction::LU_BOUNDED_RELU, limit, -limit};
}

/// A peephole looks at `cell`.
Value float_gate(Recipe &recipe, const Lstm &lstm, const Lstm::Gate &gate, Value cell,
                 const ActivationLayerInfo &activation = {ActivationLayerInfo::ActivationFunction::LOGISTIC})
{
    Value sum = weigh_floats(recipe, {lstm.input, gate.from_input, lstm.normalizes ? nullptr : gate.bias});
    if (gate.has_peephole) sum = add_floats(recipe, sum, multiply_floats(recipe, cell, gate.peephole));
    Value recurrent = weigh_floats(recipe, {lstm.old_output, gate.recurrent});
    if (!lstm.normalizes) return add_floats(recipe, sum, recurrent, activation);
    sum = add_floats(recipe, sum, recurrent);
    return activated(recipe, recipe.apply(ops::LayerNormalization{1e-8f}, {sum, gate.norm, gate.bias}), activation);
}

} // namespace

Recipe rnn(Value input, Value weights, Value recurrent_weights, Value bias, Value state, Value output,
           const ActivationLayerInfo &activation)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("input", input, {DataType::F32, DataType::F16}, 2));
    const DataType type = input->data_type();
    ARM_COMPUTE_RETURN_ON_ERROR(require_state("hidden_state", state, type, input));
    const size_t units = state->dimension(0);
    ARM_COMPUTE_RETURN_ON_ERROR(require_exactly("weights", weights, type, {input->dimension(0), units}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_exactly("recurrent_weights", recurrent_weights, type, {units, units}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_exactly("bias", bias, type, {units}));

    Recipe recipe;
    ops::FullyConnected outputs_first;
    outputs_first.transpose_weights = false;
    Value sum = weigh_floats(recipe, {input, weights, bias});
    Value result = add_floats(recipe, sum, weigh_floats(recipe, {state, recurrent_weights}, outputs_first), activation);
    recipe.copy(result, state);
    recipe.finish(ops::Permute{}, {result}, output);
    return recipe;
}

Recipe float_lstm(const Lstm &lstm, const ActivationLayerInfo &activation, float cell_clip, float projection_clip)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("input", lstm.input, {DataType::F32, DataType::F16}));
    const DataType type = lstm.input->data_type();
    ARM_COMPUTE_RETURN_ON_ERROR(require_lstm(lstm, {type, type, type, type, type, type}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_clips(cell_clip, projection_clip));

    Recipe recipe;
    Value forget = float_gate(recipe, lstm, lstm.forget_gate, lstm.old_cell);
    Value admit = lstm.couples_gates ? recipe.apply(linear(-1, 1), {forget})
                                     : float_gate(recipe, lstm, lstm.input_gate, lstm.old_cell);
    Value update = multiply_floats(recipe, admit, float_gate(recipe, lstm, lstm.cell_gate, nullptr, activation));
    Value cell = add_floats(recipe, update, multiply_floats(recipe, forget, lstm.old_cell), clipping(cell_clip));
    Value emit = float_gate(recipe, lstm, lstm.output_gate, cell);
    Value result = multiply_floats(recipe, emit, activated(recipe, cell, activation));
    if (lstm.projects) {
        ops::FullyConnected clipped;
        clipped.activation = clipping(projection_clip);
        result = weigh_floats(recipe, {result, lstm.projection, lstm.projection_bias}, clipped);
    }

    // These come last, since the new states may be the old ones.
    recipe.finish(ops::Concatenate{},
                  lstm.couples_gates ? ops::Inputs{cell, forget, emit} : ops::Inputs{admit, cell, forget, emit},
                  lstm.scratch);
    recipe.finish(ops::Permute{}, {cell}, lstm.new_cell);
    recipe.finish(ops::Permute{}, {result}, lstm.new_output);
    recipe.finish(ops::Permute{}, {result}, lstm.output);
    return recipe;
}

} // namespace arm_compute::recipes
