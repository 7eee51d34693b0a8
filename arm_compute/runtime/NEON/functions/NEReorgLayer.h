#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The same as NESpaceToDepthLayer, with blocks of `stride` pixels a side.
class NEReorgLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, int32_t stride);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int32_t stride);
};

} // namespace arm_compute
