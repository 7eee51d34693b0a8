#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Reads the channels as `num_groups` runs, and interleaves them.
class CLChannelShuffleLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, unsigned int num_groups);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int num_groups);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
