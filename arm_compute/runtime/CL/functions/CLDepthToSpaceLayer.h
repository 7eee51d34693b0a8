#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// The inverse of CLSpaceToDepthLayer.
class CLDepthToSpaceLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, int32_t block_shape);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
