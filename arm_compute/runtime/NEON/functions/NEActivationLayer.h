#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

class IRuntimeContext;

/// Applies a function to each element; in place if `output` is null or `input`.
class NEActivationLayer : public INEFunction {
public:
    NEActivationLayer(IRuntimeContext * /*ctx*/ = nullptr) {}

    void configure(ITensor *input, ITensor *output, ActivationLayerInfo activation_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ActivationLayerInfo &act_info);
};

} // namespace arm_compute
