#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

class CLRuntimeContext;

/// Applies a function to each element; in place if `output` is null or `input`.
class CLActivationLayer : public ICLFunction {
public:
    CLActivationLayer(CLRuntimeContext * /*ctx*/ = nullptr) {}

    void configure(ICLTensor *input, ICLTensor *output, ActivationLayerInfo act_info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ActivationLayerInfo &act_info);
};

} // namespace arm_compute
