#pragma once

#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/common/LSTMParams.h"

namespace arm_compute {

/// One step of a quantized LSTM, shaped as for NELSTMLayer. The input and the output states are QASYMM8_SIGNED,
/// matrices QSYMM8 or QASYMM8_SIGNED, biases S32, and the cell states and the other weights QSYMM16. Constant matrices
/// are packed once. `lstm_params` must give the scales of the gates and of the hidden state.
///
/// A gate's bias is in steps of its layer normalization weights' scale / 1024. Without layer normalization it is not
/// added. The outputs get the levels of the hidden state, or with a projection those of `output_state_in`.
class NEQLSTMLayer : public IComposedFunction {
public:
    NEQLSTMLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, const ITensor *input_to_forget_weights, const ITensor *input_to_cell_weights,
                   const ITensor *input_to_output_weights, const ITensor *recurrent_to_forget_weights,
                   const ITensor *recurrent_to_cell_weights, const ITensor *recurrent_to_output_weights,
                   const ITensor *forget_gate_bias, const ITensor *cell_bias, const ITensor *output_gate_bias,
                   const ITensor *cell_state_in, const ITensor *output_state_in, ITensor *cell_state_out,
                   ITensor *output_state_out, ITensor *output, const LSTMParams<ITensor> &lstm_params);
    static Status validate(const ITensorInfo *input, const ITensorInfo *input_to_forget_weights,
                           const ITensorInfo *input_to_cell_weights, const ITensorInfo *input_to_output_weights,
                           const ITensorInfo *recurrent_to_forget_weights, const ITensorInfo *recurrent_to_cell_weights,
                           const ITensorInfo *recurrent_to_output_weights, const ITensorInfo *forget_gate_bias,
                           const ITensorInfo *cell_bias, const ITensorInfo *output_gate_bias,
                           const ITensorInfo *cell_state_in, const ITensorInfo *output_state_in,
                           const ITensorInfo *cell_state_out, const ITensorInfo *output_state_out,
                           const ITensorInfo *output, const LSTMParams<ITensorInfo> &lstm_params);
};

} // namespace arm_compute
