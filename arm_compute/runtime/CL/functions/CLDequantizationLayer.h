#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// From QASYMM8, QASYMM8_SIGNED, QSYMM8, QSYMM8_PER_CHANNEL or QSYMM16 to F32 or F16; an empty output becomes F32. Each
/// run reads the input's quantization anew.
class CLDequantizationLayer : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
