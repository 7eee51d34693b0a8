#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// From F32, F16, QASYMM8 or QASYMM8_SIGNED to the nearest level of a QASYMM8, QASYMM8_SIGNED or QASYMM16 output. Ties
/// go to even, and results saturate. Each run reads the tensors' quantization anew.
class NEQuantizationLayer : public INEFunction {
public:
    void configure(const ITensor *input, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
