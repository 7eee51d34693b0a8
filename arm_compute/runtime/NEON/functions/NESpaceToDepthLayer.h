#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Moves each square block of pixels into the channels of one pixel: row by row, with the channels of each pixel
/// together.
class NESpaceToDepthLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, int32_t block_shape);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape);
};

} // namespace arm_compute
