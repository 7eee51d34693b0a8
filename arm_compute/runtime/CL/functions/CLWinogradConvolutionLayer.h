#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/Tensor.h"

namespace arm_compute {

/// A 3x3 convolution of stride 1 by Winograd's method, which multiplies less and rounds more than the direct sum.
class CLWinogradConvolutionLayer : public ICLFunction {
public:
    CLWinogradConvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    /// The tensors are those of CLConvolutionLayer. `enable_fast_math` never narrows the type here.
    void configure(const ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *output,
                   const PadStrideInfo &conv_info, const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   bool enable_fast_math = false);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(), bool enable_fast_math = false);
};

} // namespace arm_compute
