#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// NELSTMLayerQuantized on OpenCL. `run` waits for the device, since the host checks the indices of its table look-ups.
class CLLSTMLayerQuantized : public ICLComposedFunction {
public:
    CLLSTMLayerQuantized(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ICLTensor *input, const ICLTensor *input_to_input_weights,
                   const ICLTensor *input_to_forget_weights, const ICLTensor *input_to_cell_weights,
                   const ICLTensor *input_to_output_weights, const ICLTensor *recurrent_to_input_weights,
                   const ICLTensor *recurrent_to_forget_weights, const ICLTensor *recurrent_to_cell_weights,
                   const ICLTensor *recurrent_to_output_weights, const ICLTensor *input_gate_bias,
                   const ICLTensor *forget_gate_bias, const ICLTensor *cell_bias, const ICLTensor *output_gate_bias,
                   const ICLTensor *cell_state_in, const ICLTensor *output_state_in, ICLTensor *cell_state_out,
                   ICLTensor *output_state_out);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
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
