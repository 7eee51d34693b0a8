#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// NERNNLayer on OpenCL.
class CLRNNLayer : public ICLComposedFunction {
public:
    CLRNNLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ICLTensor *input, const ICLTensor *weights, const ICLTensor *recurrent_weights,
                   const ICLTensor *bias, ICLTensor *hidden_state, ICLTensor *output, const ActivationLayerInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *recurrent_weights,
                           const ITensorInfo *bias, const ITensorInfo *hidden_state, const ITensorInfo *output,
                           const ActivationLayerInfo &info);
};

} // namespace arm_compute
