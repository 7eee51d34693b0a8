#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The same as CLDeconvolutionLayer.
class CLDirectDeconvolutionLayer : public ICLFunction {
public:
    CLDirectDeconvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *bias, ICLTensor *output,
                   const PadStrideInfo &info, const WeightsInfo &weights_info = WeightsInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *bias,
                           const ITensorInfo *output, const PadStrideInfo &info,
                           const WeightsInfo &weights_info = WeightsInfo());
};

} // namespace arm_compute
