#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// NEConvolutionLayer, without dilation or groups. It gives the convolution's result, but uses no Fourier transform, so
/// its cost grows with the area of the filter. `enable_fast_math` has no effect.
class NEFFTConvolutionLayer : public INEFunction {
public:
    NEFFTConvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   const PadStrideInfo &conv_info, const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   bool enable_fast_math = false);
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(), bool enable_fast_math = false);
};

} // namespace arm_compute
