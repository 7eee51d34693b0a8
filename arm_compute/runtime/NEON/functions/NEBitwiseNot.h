#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// ~input, for U8.
class NEBitwiseNot : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output);
};

} // namespace arm_compute
