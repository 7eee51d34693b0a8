#pragma once

#include "arm_compute/core/types/Operations.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Combines the elements along `axis`, which gets size 1 or, without `keep_dims`, is dropped.
class NEReductionOperation : public IComposedFunction {
public:
    NEReductionOperation(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, ITensor *output, unsigned int axis, ReductionOperation op, bool keep_dims = true);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int axis,
                           ReductionOperation op, bool keep_dims = true);
};

} // namespace arm_compute
