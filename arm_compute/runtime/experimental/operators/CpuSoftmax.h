#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NESoftmaxLayer, or NELogSoftmaxLayer.
class CpuSoftmax : public INEOperator {
public:
    void configure(const ITensorInfo *src, ITensorInfo *dst, float beta = 1.0f, int32_t axis = 0, bool is_log = false);
    static Status validate(const ITensorInfo *src, const ITensorInfo *dst, float beta = 1.0f, int32_t axis = 0,
                           bool is_log = false);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
