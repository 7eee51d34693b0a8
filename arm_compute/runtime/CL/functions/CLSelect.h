#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// x where the U8 condition `c` is not 0, and y elsewhere. `c` has the shape of x, or is a vector along its last
/// dimension.
class CLSelect : public ICLComposedFunction {
public:
    void configure(const ICLTensor *c, const ICLTensor *x, const ICLTensor *y, ICLTensor *output);
    static Status validate(const ITensorInfo *c, const ITensorInfo *x, const ITensorInfo *y, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
