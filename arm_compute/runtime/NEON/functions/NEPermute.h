#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Dimension i of `output` is dimension perm[i] of `input`.
class NEPermute : public INEFunction {
public:
    void configure(const ITensor *input, ITensor *output, const PermutationVector &perm);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PermutationVector &perm);
};

} // namespace arm_compute
