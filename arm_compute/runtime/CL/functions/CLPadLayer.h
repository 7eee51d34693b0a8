#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// Adds elements before and after each dimension. `constant_value` is read as the type of `input`.
class CLPadLayer : public ICLFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output, const PaddingList &padding,
                   PixelValue constant_value = PixelValue(), PaddingMode mode = PaddingMode::CONSTANT);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PaddingList &padding,
                           PixelValue constant_value = PixelValue(), PaddingMode mode = PaddingMode::CONSTANT);
};

} // namespace arm_compute
