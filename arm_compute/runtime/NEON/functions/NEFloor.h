#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Rounds each element down.
class NEFloor : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
