#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Dimension i of the output is dimension perm[i] of the input.
class CPPPermute : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const PermutationVector &perm);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PermutationVector &perm);
};

} // namespace arm_compute
