#pragma once

#include "arm_compute/function_info/GEMMInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// From S32 to QASYMM8 or QASYMM8_SIGNED. `bias` may be null. Before it is clamped to the bounds, a result is:
/// - QUANTIZE_DOWN_FIXEDPOINT: (input + bias) * multiplier / 2^(31 + shift) + offset, rounded once with ties upward;
/// - QUANTIZE_DOWN: ((input + bias + offset) * multiplier) >> shift, in 32 bits. Here, equal bounds mean none.
class CLGEMMLowpOutputStage : public ICLFunction {
public:
    void configure(const ICLTensor *input, const ICLTensor *bias, ICLTensor *output,
                   const GEMMLowpOutputStageInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *bias, const ITensorInfo *output,
                           const GEMMLowpOutputStageInfo &info);
};

} // namespace arm_compute
