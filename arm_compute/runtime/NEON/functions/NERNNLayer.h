#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// hidden_state = output = activation(input x weights + hidden_state x recurrent_weights + bias), in F32 or F16. The
/// input is (size, batches) and `weights` (size, units), but `recurrent_weights` has its outputs in dimension 0.
/// Constant weights and the bias are packed once.
class NERNNLayer : public IComposedFunction {
public:
    NERNNLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, const ITensor *weights, const ITensor *recurrent_weights, const ITensor *bias,
                   ITensor *hidden_state, ITensor *output, const ActivationLayerInfo &info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *recurrent_weights,
                           const ITensorInfo *bias, const ITensorInfo *hidden_state, const ITensorInfo *output,
                           const ActivationLayerInfo &info);
};

} // namespace arm_compute
