#pragma once

#include "arm_compute/core/types/Pooling3dLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Pools volumes of (channels, width, height, depth, batches).
class NEPooling3dLayer : public IComposedFunction {
public:
    NEPooling3dLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input, ITensor *output, const Pooling3dLayerInfo &pool_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Pooling3dLayerInfo &pool_info);
};

} // namespace arm_compute
