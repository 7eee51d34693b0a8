#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// CLConvolutionLayer, without dilation or groups. It gives the convolution's result, but uses no Fourier transform, so
/// its cost grows with the area of the filter. `enable_fast_math` has no effect.
class CLFFTConvolutionLayer : public ICLFunction {
public:
    CLFFTConvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *output,
                   const PadStrideInfo &conv_info, const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   bool enable_fast_math = false);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(), bool enable_fast_math = false);
};

} // namespace arm_compute
