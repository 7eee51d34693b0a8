#pragma once

#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// gamma * (x - mean) / sqrt(variance + epsilon) + beta, with the mean and variance of each channel of each image. A
/// null `output` means in place. F16 is computed in F32.
class NEInstanceNormalizationLayer : public IComposedFunction {
public:
    NEInstanceNormalizationLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, ITensor *output, float gamma = 1.0f, float beta = 0.0f, float epsilon = 1e-12f);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, float gamma = 1.0f, float beta = 0.0f,
                           float epsilon = 1e-12f);
};

} // namespace arm_compute
