#pragma once

#include "arm_compute/runtime/FunctionDescriptors.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// NEFFT1D along `axis0` and then along `axis1`.
class NEFFT2D : public IComposedFunction {
public:
    NEFFT2D(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, ITensor *output, const FFT2DInfo &config);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const FFT2DInfo &config);
};

} // namespace arm_compute
