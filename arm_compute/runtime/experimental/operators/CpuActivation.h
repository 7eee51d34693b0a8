#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// Applies a function to each element. `dst` may be `src`.
class CpuActivation : public INEOperator {
public:
    void configure(const ITensorInfo *src, ITensorInfo *dst, const ActivationLayerInfo &act_info);
    static Status validate(const ITensorInfo *src, const ITensorInfo *dst, const ActivationLayerInfo &act_info);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
