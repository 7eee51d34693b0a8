#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// The larger of input1 and input2. Either input may broadcast in any dimension.
class NEElementwiseMax : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// The smaller of input1 and input2. Either input may broadcast in any dimension.
class NEElementwiseMin : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// The square of input1 - input2. Either input may broadcast in any dimension.
class NEElementwiseSquaredDiff : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// input1 / input2. Either input may broadcast in any dimension.
class NEElementwiseDivision : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

} // namespace arm_compute
