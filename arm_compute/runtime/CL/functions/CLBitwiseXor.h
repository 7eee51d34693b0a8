#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// input1 ^ input2, for U8.
class CLBitwiseXor : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
