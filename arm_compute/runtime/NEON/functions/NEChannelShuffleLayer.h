#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Reads the channels as `num_groups` runs, and interleaves them.
class NEChannelShuffleLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, unsigned int num_groups);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int num_groups);
};

} // namespace arm_compute
