#include "arm_compute/runtime/CL/functions/CLLSTMLayer.h"
#include "arm_compute/runtime/CL/functions/CLLSTMLayerQuantized.h"
#include "arm_compute/runtime/CL/functions/CLQLSTMLayer.h"
#include "arm_compute/runtime/CL/functions/CLRNNLayer.h"
#include "src/runtime/CL/composed/Binding.h"
#include "src/runtime/recipes/recurrent/Recurrent.h"

namespace arm_compute {

void CLLSTMLayer::configure(const ICLTensor *input, const ICLTensor *input_to_forget_weights,
                            const ICLTensor *input_to_cell_weights, const ICLTensor *input_to_output_weights,
                            const ICLTensor *recurrent_to_forget_weights, const ICLTensor *recurrent_to_cell_weights,
                            const ICLTensor *recurrent_to_output_weights, const ICLTensor *forget_gate_bias,
                            const ICLTensor *cell_bias, const ICLTensor *output_gate_bias,
                            const ICLTensor *output_state_in, const ICLTensor *cell_state_in, ICLTensor *scratch_buffer,
                            ICLTensor *output_state_out, ICLTensor *cell_state_out, ICLTensor *output,
                            const LSTMParams<ICLTensor> &lstm_params, const ActivationLayerInfo &activation_info,
                            float cell_threshold, float projection_threshold)
{
    const recipes::LstmOf<ICLTensor> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out, output, scratch_buffer}, lstm_params);
    steps_ = bind_recipe_on_gpu(
        "CLLSTMLayer", recipes::float_lstm(lstm, activation_info, cell_threshold, projection_threshold), lstm.tensors);
}

Status CLLSTMLayer::validate(const ITensorInfo *input, const ITensorInfo *input_to_forget_weights,
                             const ITensorInfo *input_to_cell_weights, const ITensorInfo *input_to_output_weights,
                             const ITensorInfo *recurrent_to_forget_weights,
                             const ITensorInfo *recurrent_to_cell_weights,
                             const ITensorInfo *recurrent_to_output_weights, const ITensorInfo *forget_gate_bias,
                             const ITensorInfo *cell_bias, const ITensorInfo *output_gate_bias,
                             const ITensorInfo *output_state_in, const ITensorInfo *cell_state_in,
                             const ITensorInfo *scratch_buffer, const ITensorInfo *output_state_out,
                             const ITensorInfo *cell_state_out, const ITensorInfo *output,
                             const LSTMParams<ITensorInfo> &lstm_params, const ActivationLayerInfo &activation_info,
                             float cell_threshold, float projection_threshold)
{
    const recipes::LstmOf<ITensorInfo> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out, output, scratch_buffer}, lstm_params);
    return validate_recipe_on_gpu("CLLSTMLayer",
                                  recipes::float_lstm(lstm, activation_info, cell_threshold, projection_threshold));
}

void CLRNNLayer::configure(const ICLTensor *input, const ICLTensor *weights, const ICLTensor *recurrent_weights,
                           const ICLTensor *bias, ICLTensor *hidden_state, ICLTensor *output,
                           const ActivationLayerInfo &info)
{
    steps_ = bind_recipe_on_gpu("CLRNNLayer",
                                recipes::rnn(info_of(input), info_of(weights), info_of(recurrent_weights),
                                             info_of(bias), info_of(hidden_state), info_of(output), info),
                                {input, weights, recurrent_weights, bias, hidden_state, output});
}

Status CLRNNLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *recurrent_weights,
                            const ITensorInfo *bias, const ITensorInfo *hidden_state, const ITensorInfo *output,
                            const ActivationLayerInfo &info)
{
    return validate_recipe_on_gpu("CLRNNLayer",
                                  recipes::rnn(input, weights, recurrent_weights, bias, hidden_state, output, info));
}

void CLLSTMLayerQuantized::configure(
    const ICLTensor *input, const ICLTensor *input_to_input_weights, const ICLTensor *input_to_forget_weights,
    const ICLTensor *input_to_cell_weights, const ICLTensor *input_to_output_weights,
    const ICLTensor *recurrent_to_input_weights, const ICLTensor *recurrent_to_forget_weights,
    const ICLTensor *recurrent_to_cell_weights, const ICLTensor *recurrent_to_output_weights,
    const ICLTensor *input_gate_bias, const ICLTensor *forget_gate_bias, const ICLTensor *cell_bias,
    const ICLTensor *output_gate_bias, const ICLTensor *cell_state_in, const ICLTensor *output_state_in,
    ICLTensor *cell_state_out, ICLTensor *output_state_out)
{
    const recipes::LstmOf<ICLTensor> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out},
        LSTMParams<ICLTensor>().set_cifg_params(input_to_input_weights, recurrent_to_input_weights, nullptr,
                                                input_gate_bias));
    steps_ = bind_recipe_on_gpu("CLLSTMLayerQuantized", recipes::unsigned_lstm(lstm), lstm.tensors);
}

Status CLLSTMLayerQuantized::validate(
    const ITensorInfo *input, const ITensorInfo *input_to_input_weights, const ITensorInfo *input_to_forget_weights,
    const ITensorInfo *input_to_cell_weights, const ITensorInfo *input_to_output_weights,
    const ITensorInfo *recurrent_to_input_weights, const ITensorInfo *recurrent_to_forget_weights,
    const ITensorInfo *recurrent_to_cell_weights, const ITensorInfo *recurrent_to_output_weights,
    const ITensorInfo *input_gate_bias, const ITensorInfo *forget_gate_bias, const ITensorInfo *cell_bias,
    const ITensorInfo *output_gate_bias, const ITensorInfo *cell_state_in, const ITensorInfo *output_state_in,
    const ITensorInfo *cell_state_out, const ITensorInfo *output_state_out)
{
    const recipes::LstmOf<ITensorInfo> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out},
        LSTMParams<ITensorInfo>().set_cifg_params(input_to_input_weights, recurrent_to_input_weights, nullptr,
                                                  input_gate_bias));
    return validate_recipe_on_gpu("CLLSTMLayerQuantized", recipes::unsigned_lstm(lstm));
}

void CLQLSTMLayer::configure(const ICLTensor *input, const ICLTensor *input_to_forget_weights,
                             const ICLTensor *input_to_cell_weights, const ICLTensor *input_to_output_weights,
                             const ICLTensor *recurrent_to_forget_weights, const ICLTensor *recurrent_to_cell_weights,
                             const ICLTensor *recurrent_to_output_weights, const ICLTensor *forget_gate_bias,
                             const ICLTensor *cell_bias, const ICLTensor *output_gate_bias,
                             const ICLTensor *cell_state_in, const ICLTensor *output_state_in,
                             ICLTensor *cell_state_out, ICLTensor *output_state_out, ICLTensor *output,
                             const LSTMParams<ICLTensor> &lstm_params)
{
    const recipes::LstmOf<ICLTensor> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out, output}, lstm_params);
    steps_ = bind_recipe_on_gpu("CLQLSTMLayer", recipes::signed_lstm(lstm), lstm.tensors);
}

Status CLQLSTMLayer::validate(const ITensorInfo *input, const ITensorInfo *input_to_forget_weights,
                              const ITensorInfo *input_to_cell_weights, const ITensorInfo *input_to_output_weights,
                              const ITensorInfo *recurrent_to_forget_weights,
                              const ITensorInfo *recurrent_to_cell_weights,
                              const ITensorInfo *recurrent_to_output_weights, const ITensorInfo *forget_gate_bias,
                              const ITensorInfo *cell_bias, const ITensorInfo *output_gate_bias,
                              const ITensorInfo *cell_state_in, const ITensorInfo *output_state_in,
                              const ITensorInfo *cell_state_out, const ITensorInfo *output_state_out,
                              const ITensorInfo *output, const LSTMParams<ITensorInfo> &lstm_params)
{
    const recipes::LstmOf<ITensorInfo> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out, output}, lstm_params);
    return validate_recipe_on_gpu("CLQLSTMLayer", recipes::signed_lstm(lstm));
}

} // namespace arm_compute
