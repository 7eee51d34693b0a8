#pragma once

#include "arm_compute/core/Rounding.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// input1 * input2 * scale. Either input may broadcast in any dimension. Only S32 can wrap, and its scale is 1.
class NEPixelWiseMultiplication : public INEFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output, float scale,
                   ConvertPolicy overflow_policy, RoundingPolicy rounding_policy,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output, float scale,
                           ConvertPolicy overflow_policy, RoundingPolicy rounding_policy,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// The product of complex numbers, which are two channels of F32 or F16. Either input may broadcast in any dimension.
/// The activation applies to the real and the imaginary parts alike.
class NEComplexPixelWiseMultiplication : public IComposedFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

} // namespace arm_compute
