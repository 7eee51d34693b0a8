#pragma once

#include "arm_compute/runtime/FunctionDescriptors.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// NEGEMMConvolutionLayer, with its options in one struct.
class NEGEMMConv2d : public INEFunction {
public:
    NEGEMMConv2d(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   const Conv2dInfo &info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const Conv2dInfo &info);
};

} // namespace arm_compute
