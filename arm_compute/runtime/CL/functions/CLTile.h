#pragma once

#include "arm_compute/core/types/Extents.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Repeats the whole input along each dimension.
class CLTile : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, const Multiples &multiples);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Multiples &multiples);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
