#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Joins tensors of one shape along a new dimension, `axis`. A negative axis counts from the slowest dimension of the
/// output.
class NEStackLayer : public IComposedFunction {
public:
    void configure(const std::vector<ITensor *> &input, int axis, ITensor *output);
    static Status validate(const std::vector<ITensorInfo *> &input, int axis, const ITensorInfo *output);
};

} // namespace arm_compute
