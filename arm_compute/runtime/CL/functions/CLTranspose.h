#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// Swaps the two fastest dimensions.
class CLTranspose : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
