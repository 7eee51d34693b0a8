#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/CL/functions/CLActivationLayer.h"

namespace arm_compute {

/// gamma * (input - mean) / sqrt(var + epsilon) + beta, for each channel; in place if `output` is null or `input`.
class CLBatchNormalizationLayer : public ICLFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output, const ICLTensor *mean, const ICLTensor *var,
                   const ICLTensor *beta = nullptr, const ICLTensor *gamma = nullptr, float epsilon = 0.001f,
                   ActivationLayerInfo act_info = ActivationLayerInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *mean,
                           const ITensorInfo *var, const ITensorInfo *beta = nullptr,
                           const ITensorInfo *gamma = nullptr, float epsilon = 0.001f,
                           ActivationLayerInfo act_info = ActivationLayerInfo());
};

} // namespace arm_compute
