#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// (input - mean) / sqrt(variance + epsilon) along dimension 0; in place if `output` is null or `input`.
class NEMeanStdDevNormalizationLayer : public INEFunction {
public:
    void configure(ITensor *input, ITensor *output = nullptr, float epsilon = 1e-8f);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output = nullptr, float epsilon = 1e-8f);
};

} // namespace arm_compute
