#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/FunctionDescriptors.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// CLGEMMConvolutionLayer, with its options in one struct.
class CLGEMMConv2d : public ICLFunction {
public:
    CLGEMMConv2d(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *output,
                   const Conv2dInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const Conv2dInfo &info);
};

} // namespace arm_compute
