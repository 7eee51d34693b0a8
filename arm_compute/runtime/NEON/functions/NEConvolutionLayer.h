#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// A 2-D convolution of any kernel, stride, dilation, padding and number of groups, by the fastest method.
class NEConvolutionLayer : public INEFunction {
public:
    NEConvolutionLayer(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr) {}

    /// `weights` is (channels / groups, width, height, filters) in NHWC, and (width, height, channels / groups,
    /// filters) in NCHW. `biases` may be null.
    void configure(ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   const PadStrideInfo &conv_info, const WeightsInfo &weights_info = WeightsInfo(),
                   const Size2D &dilation = Size2D(1U, 1U), const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   bool enable_fast_math = false, unsigned int num_groups = 1);
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const WeightsInfo &weights_info = WeightsInfo(), const Size2D &dilation = Size2D(1U, 1U),
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(), bool enable_fast_math = false,
                           unsigned int num_groups = 1);

    /// The method that `configure` would choose.
    static ConvolutionMethod get_convolution_method(const ITensorInfo *input, const ITensorInfo *weights,
                                                    const ITensorInfo *output, const PadStrideInfo &conv_info,
                                                    const WeightsInfo &weights_info = WeightsInfo(),
                                                    const Size2D &dilation = Size2D(1U, 1U),
                                                    const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                                                    bool enable_fast_math = false);
};

} // namespace arm_compute
