#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// The same as CLCast. `shift` must be 0.
class CLDepthConvertLayer : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, ConvertPolicy policy, uint32_t shift = 0);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy,
                           uint32_t shift = 0);
};

} // namespace arm_compute
