#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Puts each element at the place in its image that a pooling layer's `indices` give, and real zeros elsewhere. An
/// empty output gets the least size that pools to the input's. An index out of range makes the run throw.
class CLMaxUnpoolingLayer : public ICLComposedFunction {
public:
    void configure(ICLTensor *input, ICLTensor *indices, ICLTensor *output, const PoolingLayerInfo &pool_info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *indices, const ITensorInfo *output,
                           const PoolingLayerInfo &pool_info);
};

} // namespace arm_compute
