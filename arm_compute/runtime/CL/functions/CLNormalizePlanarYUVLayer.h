#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// (x - mean) / std, with a mean and a deviation for each channel.
class CLNormalizePlanarYUVLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, const ICLTensor *mean, const ICLTensor *std);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *mean,
                           const ITensorInfo *std);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
