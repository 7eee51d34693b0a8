#pragma once

#include "arm_compute/core/Utils.h"
#include "arm_compute/core/utils/misc/ShapeCalculator.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// A transposed convolution: tap k of input x is added to output x * stride + k - padding.
class NEDeconvolutionLayer : public INEFunction {
public:
    NEDeconvolutionLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    /// The tensors are those of NEConvolutionLayer, and the weights are plain. A right or bottom padding that is
    /// negative, read as signed, extends the output.
    void configure(ITensor *input, const ITensor *weights, const ITensor *bias, ITensor *output,
                   const PadStrideInfo &info, bool enable_fast_math = false,
                   const WeightsInfo &weights_info = WeightsInfo());
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *bias,
                           const ITensorInfo *output, const PadStrideInfo &info, bool enable_fast_math = false,
                           const WeightsInfo &weights_info = WeightsInfo());
};

} // namespace arm_compute
