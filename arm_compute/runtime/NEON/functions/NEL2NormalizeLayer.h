#pragma once

#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// x / sqrt(max(s, epsilon)), where s sums the squares along `axis`. The axis is taken modulo 3, so -1 is dimension 2.
class NEL2NormalizeLayer : public IComposedFunction {
public:
    NEL2NormalizeLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, ITensor *output, int axis, float epsilon = 1e-6f);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int axis, float epsilon = 1e-6f);
};

} // namespace arm_compute
