#pragma once

#include "arm_compute/core/types/Operations.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Combines the elements along `axis`, which gets size 1 or, without `keep_dims`, is dropped.
class CLReductionOperation : public ICLComposedFunction {
public:
    CLReductionOperation(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *input, ICLTensor *output, unsigned int axis, ReductionOperation op,
                   bool keep_dims = true);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int axis,
                           ReductionOperation op, bool keep_dims = true);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
