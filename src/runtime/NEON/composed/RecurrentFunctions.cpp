#include "arm_compute/runtime/NEON/functions/NELSTMLayer.h"
#include "arm_compute/runtime/NEON/functions/NELSTMLayerQuantized.h"
#include "arm_compute/runtime/NEON/functions/NEQLSTMLayer.h"
#include "arm_compute/runtime/NEON/functions/NERNNLayer.h"
#include "src/runtime/NEON/composed/Binding.h"
#include "src/runtime/recipes/recurrent/Recurrent.h"

namespace arm_compute {

void NELSTMLayer::configure(const ITensor *input, const ITensor *input_to_forget_weights,
                            const ITensor *input_to_cell_weights, const ITensor *input_to_output_weights,
                            const ITensor *recurrent_to_forget_weights, const ITensor *recurrent_to_cell_weights,
                            const ITensor *recurrent_to_output_weights, const ITensor *forget_gate_bias,
                            const ITensor *cell_bias, const ITensor *output_gate_bias, const ITensor *output_state_in,
                            const ITensor *cell_state_in, ITensor *scratch_buffer, ITensor *output_state_out,
                            ITensor *cell_state_out, ITensor *output, const LSTMParams<ITensor> &lstm_params,
                            const ActivationLayerInfo &activation_info, float cell_threshold,
                            float projection_threshold)
{
    const recipes::LstmOf<ITensor> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out, output, scratch_buffer}, lstm_params);
    steps_ = bind_recipe(
        "NELSTMLayer", recipes::float_lstm(lstm, activation_info, cell_threshold, projection_threshold), lstm.tensors);
}

Status NELSTMLayer::validate(const ITensorInfo *input, const ITensorInfo *input_to_forget_weights,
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
    return validate_recipe("NELSTMLayer",
                           recipes::float_lstm(lstm, activation_info, cell_threshold, projection_threshold));
}

void NERNNLayer::configure(const ITensor *input, const ITensor *weights, const ITensor *recurrent_weights,
                           const ITensor *bias, ITensor *hidden_state, ITensor *output, const ActivationLayerInfo &info)
{
    steps_ = bind_recipe("NERNNLayer",
                         recipes::rnn(info_of(input), info_of(weights), info_of(recurrent_weights), info_of(bias),
                                      info_of(hidden_state), info_of(output), info),
                         {input, weights, recurrent_weights, bias, hidden_state, output});
}

Status NERNNLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *recurrent_weights,
                            const ITensorInfo *bias, const ITensorInfo *hidden_state, const ITensorInfo *output,
                            const ActivationLayerInfo &info)
{
    return validate_recipe("NERNNLayer",
                           recipes::rnn(input, weights, recurrent_weights, bias, hidden_state, output, info));
}

void NELSTMLayerQuantized::configure(const ITensor *input, const ITensor *input_to_input_weights,
                                     const ITensor *input_to_forget_weights, const ITensor *input_to_cell_weights,
                                     const ITensor *input_to_output_weights, const ITensor *recurrent_to_input_weights,
                                     const ITensor *recurrent_to_forget_weights,
                                     const ITensor *recurrent_to_cell_weights,
                                     const ITensor *recurrent_to_output_weights, const ITensor *input_gate_bias,
                                     const ITensor *forget_gate_bias, const ITensor *cell_bias,
                                     const ITensor *output_gate_bias, const ITensor *cell_state_in,
                                     const ITensor *output_state_in, ITensor *cell_state_out, ITensor *output_state_out)
{
    const recipes::LstmOf<ITensor> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out},
        LSTMParams<ITensor>().set_cifg_params(input_to_input_weights, recurrent_to_input_weights, nullptr,
                                              input_gate_bias));
    steps_ = bind_recipe("NELSTMLayerQuantized", recipes::unsigned_lstm(lstm), lstm.tensors);
}

Status NELSTMLayerQuantized::validate(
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
    return validate_recipe("NELSTMLayerQuantized", recipes::unsigned_lstm(lstm));
}

void NEQLSTMLayer::configure(const ITensor *input, const ITensor *input_to_forget_weights,
                             const ITensor *input_to_cell_weights, const ITensor *input_to_output_weights,
                             const ITensor *recurrent_to_forget_weights, const ITensor *recurrent_to_cell_weights,
                             const ITensor *recurrent_to_output_weights, const ITensor *forget_gate_bias,
                             const ITensor *cell_bias, const ITensor *output_gate_bias, const ITensor *cell_state_in,
                             const ITensor *output_state_in, ITensor *cell_state_out, ITensor *output_state_out,
                             ITensor *output, const LSTMParams<ITensor> &lstm_params)
{
    const recipes::LstmOf<ITensor> lstm(
        input,
        {input_to_forget_weights, input_to_cell_weights, input_to_output_weights, recurrent_to_forget_weights,
         recurrent_to_cell_weights, recurrent_to_output_weights, forget_gate_bias, cell_bias, output_gate_bias},
        {output_state_in, cell_state_in, output_state_out, cell_state_out, output}, lstm_params);
    steps_ = bind_recipe("NEQLSTMLayer", recipes::signed_lstm(lstm), lstm.tensors);
}

Status NEQLSTMLayer::validate(const ITensorInfo *input, const ITensorInfo *input_to_forget_weights,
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
    return validate_recipe("NEQLSTMLayer", recipes::signed_lstm(lstm));
}

} // namespace arm_compute
