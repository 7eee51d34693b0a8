#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Reverses the dimensions that the U32 or S32 vector `axis` lists when the function runs. With `use_inverted_axis`, 0
/// is the slowest dimension. A run waits for the queue, to read `axis`.
class CLReverse : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, const ICLTensor *axis, bool use_inverted_axis);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *axis,
                           bool use_inverted_axis);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
