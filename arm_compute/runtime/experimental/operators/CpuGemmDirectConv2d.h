#pragma once

#include "arm_compute/runtime/FunctionDescriptors.h"
#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// CpuGemmConv2d, with its options in one struct. The two read the same fixed formats.
class CpuGemmDirectConv2d : public INEOperator {
public:
    void configure(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases, ITensorInfo *dst,
                   const Conv2dInfo &info);
    static Status validate(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *dst, const Conv2dInfo &info);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
