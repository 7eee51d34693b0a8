#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/common/LSTMParams.h"

namespace arm_compute {

/// One step of an LSTM, in F32 or F16. The input and the states are (size, batches), and matrices of weights are (size
/// of what they multiply, outputs). The new states may be the old ones, and `output` is a copy of `output_state_out`.
/// Constant matrices and their biases are packed once.
///
/// `activation_info` applies to the cell gate and to the new cell state. A threshold clips to plus or minus itself,
/// unless it is 0. Each row of `scratch_buffer` gets the input gate (not with CIFG), the new cell state, the forget
/// gate and the output gate.
class NELSTMLayer : public IComposedFunction {
public:
    NELSTMLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, const ITensor *input_to_forget_weights, const ITensor *input_to_cell_weights,
                   const ITensor *input_to_output_weights, const ITensor *recurrent_to_forget_weights,
                   const ITensor *recurrent_to_cell_weights, const ITensor *recurrent_to_output_weights,
                   const ITensor *forget_gate_bias, const ITensor *cell_bias, const ITensor *output_gate_bias,
                   const ITensor *output_state_in, const ITensor *cell_state_in, ITensor *scratch_buffer,
                   ITensor *output_state_out, ITensor *cell_state_out, ITensor *output,
                   const LSTMParams<ITensor> &lstm_params, const ActivationLayerInfo &activation_info,
                   float cell_threshold = 0.f, float projection_threshold = 0.f);
    static Status validate(const ITensorInfo *input, const ITensorInfo *input_to_forget_weights,
                           const ITensorInfo *input_to_cell_weights, const ITensorInfo *input_to_output_weights,
                           const ITensorInfo *recurrent_to_forget_weights, const ITensorInfo *recurrent_to_cell_weights,
                           const ITensorInfo *recurrent_to_output_weights, const ITensorInfo *forget_gate_bias,
                           const ITensorInfo *cell_bias, const ITensorInfo *output_gate_bias,
                           const ITensorInfo *output_state_in, const ITensorInfo *cell_state_in,
                           const ITensorInfo *scratch_buffer, const ITensorInfo *output_state_out,
                           const ITensorInfo *cell_state_out, const ITensorInfo *output,
                           const LSTMParams<ITensorInfo> &lstm_params, const ActivationLayerInfo &activation_info,
                           float cell_threshold = 0.f, float projection_threshold = 0.f);
};

} // namespace arm_compute
