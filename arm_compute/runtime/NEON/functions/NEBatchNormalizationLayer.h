#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/NEON/INEFunction.h"
#include "arm_compute/runtime/NEON/functions/NEActivationLayer.h"

namespace arm_compute {

/// gamma * (input - mean) / sqrt(var + epsilon) + beta, for each channel; in place if `output` is null or `input`.
class NEBatchNormalizationLayer : public INEFunction {
public:
    void configure(ITensor *input, ITensor *output, const ITensor *mean, const ITensor *var,
                   const ITensor *beta = nullptr, const ITensor *gamma = nullptr, float epsilon = 0.001f,
                   ActivationLayerInfo act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *mean,
                           const ITensorInfo *var, const ITensorInfo *beta = nullptr,
                           const ITensorInfo *gamma = nullptr, float epsilon = 0.001f,
                           ActivationLayerInfo act_info = ActivationLayerInfo());
};

} // namespace arm_compute
