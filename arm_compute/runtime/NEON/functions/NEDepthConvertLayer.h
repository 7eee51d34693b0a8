#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// The same as NECast. `shift` must be 0.
class NEDepthConvertLayer : public INEFunction {
public:
    void configure(const ITensor *input, ITensor *output, ConvertPolicy policy, uint32_t shift = 0);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy,
                           uint32_t shift = 0);
};

} // namespace arm_compute
