#pragma once

#include "arm_compute/core/types/DeconvolutionMethod.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// A transposed convolution, whose stride may have an area of up to 64.
class CLDeconvolutionLayer : public ICLFunction {
public:
    CLDeconvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *bias, ICLTensor *output,
                   const PadStrideInfo &deconv_info, const WeightsInfo &weights_info = WeightsInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *bias,
                           const ITensorInfo *output, const PadStrideInfo &deconv_info,
                           const WeightsInfo &weights_info = WeightsInfo());

    /// There is only one.
    static DeconvolutionMethod get_deconvolution_method(const ITensorInfo *, const ITensorInfo *, const ITensorInfo *,
                                                        const ITensorInfo *, const PadStrideInfo &, const WeightsInfo &)
    {
        return DeconvolutionMethod::DIRECT;
    }
};

} // namespace arm_compute
