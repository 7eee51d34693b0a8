#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Copies the elements, in order, into the shape that `output` already has.
class NEReshapeLayer : public INEFunction {
public:
    void configure(const ITensor *input, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
