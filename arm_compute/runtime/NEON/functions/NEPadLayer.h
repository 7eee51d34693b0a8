#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Adds elements before and after each dimension. `constant_value` is read as the type of `input`.
class NEPadLayer : public INEFunction {
public:
    void configure(ITensor *input, ITensor *output, const PaddingList &padding,
                   PixelValue constant_value = PixelValue(), PaddingMode mode = PaddingMode::CONSTANT);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PaddingList &padding,
                           PixelValue constant_value = PixelValue(), PaddingMode mode = PaddingMode::CONSTANT);
};

} // namespace arm_compute
