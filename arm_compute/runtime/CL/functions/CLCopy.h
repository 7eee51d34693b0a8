#pragma once

#include "arm_compute/core/Window.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Copies between tensors of one shape and type, whatever their strides. With `dst_window`, the target is that box of
/// the output.
class CLCopy : public ICLComposedFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output, Window *dst_window = nullptr);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, Window *dst_window = nullptr);
};

} // namespace arm_compute
