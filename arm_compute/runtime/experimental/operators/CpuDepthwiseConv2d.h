#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEDepthwiseConvolutionLayer.
class CpuDepthwiseConv2d : public INEOperator {
public:
    void configure(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases, ITensorInfo *dst,
                   const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                   const Size2D &dilation = Size2D(1U, 1U));
    static Status validate(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *dst, const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo(),
                           const Size2D &dilation = Size2D(1U, 1U));
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
