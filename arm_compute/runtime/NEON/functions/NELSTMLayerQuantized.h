#pragma once

#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// One step of an LSTM without options, shaped as for NELSTMLayer. The input and the output states are QASYMM8 with
/// scale 1/128 and offset 128, and the cell states QSYMM16 with scale 1/2048. The weights are QASYMM8 and share one
/// quantization. The biases are S32, in steps of the weights' scale / 128. Constant weights and biases are packed once.
///
/// As in the Compute Library, a row of the input followed by one of the output state multiplies a row of the recurrent
/// weights followed by one of the input's weights. So the recurrent weights begin with those for the input.
class NELSTMLayerQuantized : public IComposedFunction {
public:
    NELSTMLayerQuantized(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, const ITensor *input_to_input_weights, const ITensor *input_to_forget_weights,
                   const ITensor *input_to_cell_weights, const ITensor *input_to_output_weights,
                   const ITensor *recurrent_to_input_weights, const ITensor *recurrent_to_forget_weights,
                   const ITensor *recurrent_to_cell_weights, const ITensor *recurrent_to_output_weights,
                   const ITensor *input_gate_bias, const ITensor *forget_gate_bias, const ITensor *cell_bias,
                   const ITensor *output_gate_bias, const ITensor *cell_state_in, const ITensor *output_state_in,
                   ITensor *cell_state_out, ITensor *output_state_out);
    static Status validate(const ITensorInfo *input, const ITensorInfo *input_to_input_weights,
                           const ITensorInfo *input_to_forget_weights, const ITensorInfo *input_to_cell_weights,
                           const ITensorInfo *input_to_output_weights, const ITensorInfo *recurrent_to_input_weights,
                           const ITensorInfo *recurrent_to_forget_weights, const ITensorInfo *recurrent_to_cell_weights,
                           const ITensorInfo *recurrent_to_output_weights, const ITensorInfo *input_gate_bias,
                           const ITensorInfo *forget_gate_bias, const ITensorInfo *cell_bias,
                           const ITensorInfo *output_gate_bias, const ITensorInfo *cell_state_in,
                           const ITensorInfo *output_state_in, const ITensorInfo *cell_state_out,
                           const ITensorInfo *output_state_out);
};

} // namespace arm_compute
