#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEQuantizationLayer. The quantization is that of the tensors of each run.
class CpuQuantize : public INEOperator {
public:
    void configure(const ITensorInfo *src, ITensorInfo *dst);
    static Status validate(const ITensorInfo *src, const ITensorInfo *dst);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
