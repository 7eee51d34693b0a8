#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Multiplies the negative elements of `input` by `alpha`. Either may broadcast in any dimension.
class NEPReluLayer : public INEFunction {
public:
    void configure(const ITensor *input, const ITensor *alpha, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *alpha, const ITensorInfo *output);
};

} // namespace arm_compute
