#pragma once

#include "arm_compute/core/types/Pooling3dLayerInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Pools volumes of (channels, width, height, depth, batches).
class CLPooling3dLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, const Pooling3dLayerInfo &pool_info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Pooling3dLayerInfo &pool_info);
};

} // namespace arm_compute
