#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Multiplies the negative elements of `input` by `alpha`. Either may broadcast in any dimension, and one may be F16
/// while the other is F32.
class CLPReluLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, const ICLTensor *alpha, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *alpha, const ITensorInfo *output);
};

} // namespace arm_compute
