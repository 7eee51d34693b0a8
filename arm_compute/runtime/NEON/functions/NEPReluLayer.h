#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Multiplies the negative elements of `input` by `alpha`. Either may broadcast in any dimension, and one may be F16
/// while the other is F32.
class NEPReluLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, const ITensor *alpha, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *alpha, const ITensorInfo *output);
};

} // namespace arm_compute
