#include "src/runtime/recipes/recurrent/Lstm.h"

namespace arm_compute::recipes {
namespace {

Status require_gate(const Lstm &lstm, const Lstm::Gate &gate, const LstmTypes &types)
{
    const std::string name = gate.name;
    const size_t units = lstm.old_cell->dimension(0);
    ARM_COMPUTE_RETURN_ON_ERROR(require_exactly("input_to_" + name + "_weights", gate.from_input,
                                                types.of_matrix(gate.from_input), {lstm.input->dimension(0), units}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_exactly("recurrent_to_" + name + "_weights", gate.recurrent,
                                                types.of_matrix(gate.recurrent),
                                                {lstm.old_output->dimension(0), units}));
    if (gate.has_peephole)
        ARM_COMPUTE_RETURN_ON_ERROR(
            require_exactly("cell_to_" + name + "_weights", gate.peephole, types.list, {units}));
    if (lstm.normalizes)
        ARM_COMPUTE_RETURN_ON_ERROR(require_exactly(name + "_layer_norm_weights", gate.norm, types.list, {units}));
    return require_exactly(name + (name == "cell" ? "_bias" : "_gate_bias"), gate.bias, types.bias, {units});
}

} // namespace

std::vector<Lstm::Gate> Lstm::gates() const
{
    std::vector<Gate> all{forget_gate, cell_gate, output_gate};
    if (!couples_gates) all.push_back(input_gate);
    return all;
}

Status require_lstm(const Lstm &lstm, const LstmTypes &types)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("input", lstm.input, {types.input}, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_state("output_state_in", lstm.old_output, types.input, lstm.input));
    ARM_COMPUTE_RETURN_ON_ERROR(require_state("cell_state_in", lstm.old_cell, types.cell, lstm.input));
    for (const Lstm::Gate &gate : lstm.gates()) ARM_COMPUTE_RETURN_ON_ERROR(require_gate(lstm, gate, types));
    if (!lstm.projects) return ops::require_shape("output_state_in", *lstm.old_output, lstm.old_cell->tensor_shape());

    const size_t outputs = lstm.old_output->dimension(0);
    if (lstm.projection_bias)
        ARM_COMPUTE_RETURN_ON_ERROR(require_exactly("projection_bias", lstm.projection_bias, types.bias, {outputs}));
    return require_exactly("projection_weights", lstm.projection, types.of_matrix(lstm.projection),
                           {lstm.old_cell->dimension(0), outputs});
}

Status require_exactly(const std::string &name, Value tensor, DataType type, const TensorShape &shape)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand(name.c_str(), tensor, {type}));
    return ops::require_shape(name.c_str(), *tensor, shape);
}

Status require_state(const char *name, Value state, DataType type, Value input)
{
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor(name, state));
    return require_exactly(name, state, type, {state->dimension(0), input->dimension(1)});
}

Status require_clips(float cell_clip, float projection_clip)
{
    ARMATURE_REQUIRE(cell_clip >= 0 && projection_clip >= 0, "the cell is clipped at ", cell_clip,
                     " and the projection at ", projection_clip, ", but each must be positive, or 0 for no clipping");
    return {};
}

} // namespace arm_compute::recipes
