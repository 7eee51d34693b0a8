#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// input1 - input2. Either input may broadcast in any dimension. Only S32 can wrap.
class NEArithmeticSubtraction : public INEFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output, ConvertPolicy policy,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           ConvertPolicy policy, const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

} // namespace arm_compute
