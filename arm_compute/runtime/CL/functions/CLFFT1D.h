#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/FunctionDescriptors.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// NEFFT1D on OpenCL.
class CLFFT1D : public ICLComposedFunction {
public:
    CLFFT1D(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ICLTensor *input, ICLTensor *output, const FFT1DInfo &config);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const FFT1DInfo &config);
};

} // namespace arm_compute
