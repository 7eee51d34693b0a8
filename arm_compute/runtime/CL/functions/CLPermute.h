#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// Dimension i of `output` is dimension perm[i] of `input`.
class CLPermute : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, const PermutationVector &perm);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PermutationVector &perm);
};

} // namespace arm_compute
