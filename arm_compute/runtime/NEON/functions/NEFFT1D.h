#pragma once

#include "arm_compute/runtime/FunctionDescriptors.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The discrete Fourier transform along one axis, whose length may have no prime factor over 127. Tensors are F32 or
/// F16, and the arithmetic is F32. Two channels make a complex number. An input with one is real, and an output with
/// one gets the real parts. An empty output becomes complex.
class NEFFT1D : public IComposedFunction {
public:
    NEFFT1D(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, ITensor *output, const FFT1DInfo &config);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const FFT1DInfo &config);
};

} // namespace arm_compute
