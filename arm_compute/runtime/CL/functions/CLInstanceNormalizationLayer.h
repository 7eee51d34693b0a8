#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

class CLRuntimeContext;

/// gamma * (x - mean) / sqrt(variance + epsilon) + beta, with the mean and variance of each channel of each image. A
/// null `output` means in place. F16 is computed in F32.
class CLInstanceNormalizationLayer : public ICLComposedFunction {
public:
    CLInstanceNormalizationLayer(CLRuntimeContext * /*ctx*/ = nullptr) {}

    void configure(ICLTensor *input, ICLTensor *output, float gamma = 1.0f, float beta = 0.0f, float epsilon = 1e-12f,
                   bool use_mixed_precision = true);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, float gamma = 1.0f, float beta = 0.0f,
                           float epsilon = 1e-12f, bool use_mixed_precision = true);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
