#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Convolves each channel with `depth_multiplier` filters of its own.
class NEDepthwiseConvolutionLayer : public INEFunction {
public:
    NEDepthwiseConvolutionLayer(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr) {}

    /// `weights` is (output channels, width, height) in NHWC, and (width, height, output channels) in NCHW.
    /// `biases` may be null.
    void configure(ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   const Size2D &dilation = Size2D(1U, 1U));
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                           const Size2D &dilation = Size2D(1U, 1U));
};

} // namespace arm_compute
