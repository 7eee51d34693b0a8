#pragma once

#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// exp(beta * input), normalised along `axis`; or its logarithm. A negative axis counts from the slowest dimension.
template <bool IS_LOG = false>
class NESoftmaxLayerGeneric : public INEFunction {
public:
    NESoftmaxLayerGeneric(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, ITensor *output, float beta = 1.0f, int32_t axis = 0);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, float beta = 1.0f, int32_t axis = 0);
};

using NESoftmaxLayer = NESoftmaxLayerGeneric<false>;
using NELogSoftmaxLayer = NESoftmaxLayerGeneric<true>;

} // namespace arm_compute
