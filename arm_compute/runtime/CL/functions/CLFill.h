#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/Window.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Sets every element to `constant_value`, which is read as the type of `tensor`. A `window` limits that to a box.
class CLFill : public ICLComposedFunction {
public:
    void configure(ICLTensor *tensor, const PixelValue &constant_value, Window *window = nullptr);
    static Status validate(const ITensorInfo *tensor, const PixelValue &constant_value, Window *window = nullptr);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
