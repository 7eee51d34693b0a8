#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// exp(beta * input), normalised along `axis`; or its logarithm. A negative axis counts from the slowest dimension.
template <bool IS_LOG = false>
class CLSoftmaxLayerGeneric : public ICLFunction {
public:
    CLSoftmaxLayerGeneric(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ICLTensor *input, ICLTensor *output, float beta = 1.0f, int32_t axis = 0);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, float beta = 1.0f, int32_t axis = 0);
};

using CLSoftmaxLayer = CLSoftmaxLayerGeneric<false>;
using CLLogSoftmaxLayer = CLSoftmaxLayerGeneric<true>;

} // namespace arm_compute
