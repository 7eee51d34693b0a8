#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Sets every element to `constant_value`, which is read as the type of `tensor`.
class NEFill : public IComposedFunction {
public:
    void configure(ITensor *tensor, PixelValue constant_value);
};

} // namespace arm_compute
