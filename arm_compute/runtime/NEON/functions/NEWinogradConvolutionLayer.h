#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"
#include "arm_compute/runtime/Tensor.h"

namespace arm_compute {

/// A 3x3 or 5x5 convolution of stride 1 by Winograd's method, which multiplies less and rounds more than the direct
/// sum. A filter of one row or column of 3, 5 or 7 is taken too, and summed directly.
class NEWinogradConvolutionLayer : public INEFunction {
public:
    NEWinogradConvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    /// The tensors are those of NEConvolutionLayer. `enable_fast_math` never narrows the type here.
    void configure(const ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   const PadStrideInfo &conv_info, const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   bool enable_fast_math = false);
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(), bool enable_fast_math = false);
};

} // namespace arm_compute
