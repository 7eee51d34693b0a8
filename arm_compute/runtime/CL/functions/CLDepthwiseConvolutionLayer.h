#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Convolves each channel with `depth_multiplier` filters of its own.
class CLDepthwiseConvolutionLayer : public ICLFunction {
public:
    CLDepthwiseConvolutionLayer(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr) {}

    /// `weights` is (output channels, width, height) in NHWC, and (width, height, output channels) in NCHW.
    /// `biases` may be null.
    void configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *output,
                   const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   const Size2D &dilation = Size2D(1U, 1U));
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                           const Size2D &dilation = Size2D(1U, 1U));
};

} // namespace arm_compute
