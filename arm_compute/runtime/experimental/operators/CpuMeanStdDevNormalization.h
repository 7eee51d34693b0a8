#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEMeanStdDevNormalizationLayer. With no `output`, the pack's ACL_DST is the input too.
class CpuMeanStdDevNormalization : public INEOperator {
public:
    void configure(ITensorInfo *input, ITensorInfo *output = nullptr, float epsilon = 1e-8f);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output = nullptr, float epsilon = 1e-8f);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
