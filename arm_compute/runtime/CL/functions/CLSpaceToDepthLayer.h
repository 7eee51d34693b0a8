#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Moves each square block of pixels into the channels of one pixel: row by row, with the channels of each pixel
/// together.
class CLSpaceToDepthLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, int32_t block_shape);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
