#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

namespace arm_compute {

/// From F32, F16, QASYMM8 or QASYMM8_SIGNED to the nearest level of a QASYMM8, QASYMM8_SIGNED or QASYMM16 output. Ties
/// go to even, and results saturate. Each run reads the tensors' quantization anew.
class CLQuantizationLayer : public ICLFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
