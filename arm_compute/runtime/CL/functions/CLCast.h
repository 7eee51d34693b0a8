#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// Between any two of F32, F16, BFLOAT16, S32, S16, U16, S8, U8, QASYMM8 and QASYMM8_SIGNED, and from an unsigned one
/// to U32. Scales and offsets play no part. `policy` applies between integers; a float is cut towards zero and
/// saturates.
class CLCast : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, ConvertPolicy policy);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy);
};

} // namespace arm_compute
