#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// From QASYMM8, QASYMM8_SIGNED, QSYMM8, QSYMM8_PER_CHANNEL or QSYMM16 to F32 or F16; an empty output becomes F32. Each
/// run reads the input's quantization anew.
class NEDequantizationLayer : public INEFunction {
public:
    void configure(const ITensor *input, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
