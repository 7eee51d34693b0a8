#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// input1 & input2, for U8.
class NEBitwiseAnd : public IComposedFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output);
};

} // namespace arm_compute
