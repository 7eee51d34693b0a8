#pragma once

#include "arm_compute/core/GPUTarget.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// A 2-D convolution of any kernel, stride, dilation, padding and number of groups, by the fastest method.
class CLConvolutionLayer : public ICLFunction {
public:
    CLConvolutionLayer(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr) {}

    /// `weights` is (channels / groups, width, height, filters) in NHWC, and (width, height, channels / groups,
    /// filters) in NCHW. `biases` may be null.
    void configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *output,
                   const PadStrideInfo &conv_info, const WeightsInfo &weights_info = WeightsInfo(),
                   const Size2D &dilation = Size2D(1U, 1U), const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   bool enable_fast_math = false, unsigned int num_groups = 1);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const WeightsInfo &weights_info = WeightsInfo(), const Size2D &dilation = Size2D(1U, 1U),
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(), bool enable_fast_math = false,
                           unsigned int num_groups = 1);

    /// The method that `configure` would choose untuned, on the open device or else on a plain GPU, whatever
    /// `gpu_target` says.
    static ConvolutionMethod get_convolution_method(const ITensorInfo *input, const ITensorInfo *weights,
                                                    const ITensorInfo *output, const PadStrideInfo &conv_info,
                                                    const WeightsInfo &weights_info,
                                                    const ActivationLayerInfo &act_info, GPUTarget gpu_target,
                                                    const Size2D &dilation = Size2D(1U, 1U),
                                                    bool enable_fast_math = false);
};

} // namespace arm_compute
