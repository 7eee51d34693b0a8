#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// Copies the elements, in order, into the shape that `output` already has.
class CLReshapeLayer : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
