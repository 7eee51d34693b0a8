#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Puts each element at the place in its image that a pooling layer's `indices` give, and real zeros elsewhere. An
/// empty output gets the least size that pools to the input's. An index out of range makes the run throw.
class NEMaxUnpoolingLayer : public IComposedFunction {
public:
    void configure(ITensor *input, ITensor *indices, ITensor *output, const PoolingLayerInfo &pool_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *indices, const ITensorInfo *output,
                           const PoolingLayerInfo &pool_info);
};

} // namespace arm_compute
