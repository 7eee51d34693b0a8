#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Joins tensors of one shape along a new dimension, `axis`. A negative axis counts from the slowest dimension of the
/// output.
class CLStackLayer : public ICLComposedFunction {
public:
    void configure(const std::vector<ICLTensor *> &input, int axis, ICLTensor *output);
    static Status validate(const std::vector<ITensorInfo *> &input, int axis, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
