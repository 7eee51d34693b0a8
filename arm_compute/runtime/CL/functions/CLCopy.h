#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// Copies between tensors of one shape and type, whatever their strides.
class CLCopy : public ICLFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
