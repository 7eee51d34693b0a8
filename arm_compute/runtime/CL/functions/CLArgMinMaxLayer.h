#pragma once

#include "arm_compute/core/types/Operations.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The position of the first largest or smallest element along `axis`, which is dropped. An output with no type becomes
/// S32.
class CLArgMinMaxLayer : public ICLComposedFunction {
public:
    CLArgMinMaxLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ICLTensor *input, int axis, ICLTensor *output, const ReductionOperation &op);
    static Status validate(const ITensorInfo *input, int axis, const ITensorInfo *output, const ReductionOperation &op);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
