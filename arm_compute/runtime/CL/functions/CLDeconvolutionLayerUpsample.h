#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Copies pixels to places that are a stride apart, from the left and top padding on, and puts real zeros between
/// them. The output must have its shape.
class CLDeconvolutionLayerUpsample : public ICLComposedFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output, const PadStrideInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PadStrideInfo &info);
};

} // namespace arm_compute
