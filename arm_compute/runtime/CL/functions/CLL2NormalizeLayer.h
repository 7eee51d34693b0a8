#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// x / sqrt(max(s, epsilon)), where s sums the squares along `axis`. The axis is taken modulo 3, so -1 is dimension 2.
class CLL2NormalizeLayer : public ICLComposedFunction {
public:
    CLL2NormalizeLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *input, ICLTensor *output, int axis, float epsilon = 1e-12f);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int axis, float epsilon = 1e-12f);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
