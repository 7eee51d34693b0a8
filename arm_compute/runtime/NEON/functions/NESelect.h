#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// x where the U8 condition `c` is not 0, and y elsewhere. `c` has the shape of x, or is a vector along its last
/// dimension.
class NESelect : public IComposedFunction {
public:
    void configure(const ITensor *c, const ITensor *x, const ITensor *y, ITensor *output);
    static Status validate(const ITensorInfo *c, const ITensorInfo *x, const ITensorInfo *y, const ITensorInfo *output);
};

} // namespace arm_compute
