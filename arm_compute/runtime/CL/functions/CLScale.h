#pragma once

#include "arm_compute/core/KernelDescriptors.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Resizes images to the width and height of `output`. BorderMode::UNDEFINED repeats the edge.
/// InterpolationPolicy::AREA only enlarges, and is then NEAREST_NEIGHBOR.
class CLScale : public ICLComposedFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output, const ScaleKernelInfo &info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ScaleKernelInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
