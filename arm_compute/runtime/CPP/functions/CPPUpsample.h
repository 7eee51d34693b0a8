#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Copies pixels to places that are a stride apart, from the left and top padding on, and puts real zeros between
/// them. The output must have its shape.
class CPPUpsample : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const PadStrideInfo &info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PadStrideInfo &info);
};

} // namespace arm_compute
