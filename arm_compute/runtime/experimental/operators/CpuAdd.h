#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// src0 + src1, as NEArithmeticAddition.
class CpuAdd : public INEOperator {
public:
    void configure(const ITensorInfo *src0, const ITensorInfo *src1, ITensorInfo *dst, ConvertPolicy policy,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *src0, const ITensorInfo *src1, const ITensorInfo *dst,
                           ConvertPolicy policy, const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
