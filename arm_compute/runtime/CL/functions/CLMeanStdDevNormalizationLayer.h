#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// (input - mean) / sqrt(variance + epsilon) along dimension 0; in place if `output` is null or `input`.
class CLMeanStdDevNormalizationLayer : public ICLFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output = nullptr, float epsilon = 1e-8f);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output = nullptr, float epsilon = 1e-8f);
};

} // namespace arm_compute
