#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Reduces each window of an image to its maximum, mean or root mean square.
class CLPoolingLayer : public ICLFunction {
public:
    CLPoolingLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    /// `indices` is null, or gets the U32 position of each float maximum among the elements of its image. With
    /// `use_kernel_indices` it gets that in the window, counted along the rows.
    void configure(ICLTensor *input, ICLTensor *output, const PoolingLayerInfo &pool_info,
                   ICLTensor *indices = nullptr);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PoolingLayerInfo &pool_info,
                           const ITensorInfo *indices = nullptr);
};

} // namespace arm_compute
