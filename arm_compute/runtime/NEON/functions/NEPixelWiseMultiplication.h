#pragma once

#include "arm_compute/core/Rounding.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// input1 * input2 * scale. Either input may broadcast in any dimension. Only plain integers can wrap. Their scale is
/// 1/255, which rounds to nearest, or 1/2^n with n up to 15, which rounds toward zero. U8 and S16 may be mixed into an
/// S16 output, and QSYMM16 inputs give an S32 output the product of their levels.
class NEPixelWiseMultiplication : public IComposedFunction {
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
