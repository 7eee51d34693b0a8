#pragma once

#include "arm_compute/core/KernelDescriptors.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Resizes images to the width and height of `output`. BorderMode::UNDEFINED repeats the edge.
/// InterpolationPolicy::AREA only enlarges, and is then NEAREST_NEIGHBOR.
class NEScale : public IComposedFunction {
public:
    void configure(ITensor *input, ITensor *output, const ScaleKernelInfo &info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ScaleKernelInfo &info);
};

} // namespace arm_compute
