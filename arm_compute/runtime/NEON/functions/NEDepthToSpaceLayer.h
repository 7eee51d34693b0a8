#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The inverse of NESpaceToDepthLayer.
class NEDepthToSpaceLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, int32_t block_shape);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int32_t block_shape);
};

} // namespace arm_compute
