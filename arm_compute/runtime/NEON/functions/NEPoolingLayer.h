#pragma once

#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Reduces each window of an image to its maximum, mean or root mean square.
class NEPoolingLayer : public INEFunction {
public:
    NEPoolingLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    /// `indices` is null, or gets the U32 position of each float maximum among the elements of its image. With
    /// `use_kernel_indices` it gets that in the window, counted along the rows.
    void configure(ITensor *input, ITensor *output, const PoolingLayerInfo &pool_info, ITensor *indices = nullptr);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PoolingLayerInfo &pool_info,
                           const ITensorInfo *indices = nullptr);
};

} // namespace arm_compute
