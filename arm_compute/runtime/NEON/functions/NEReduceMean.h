#pragma once

#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The mean along some axes, which get size 1 or, without `keep_dims`, are dropped. A negative axis counts from the
/// slowest dimension.
class NEReduceMean : public IComposedFunction {
public:
    NEReduceMean(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input, const Coordinates &reduction_axis, bool keep_dims, ITensor *output);
    static Status validate(const ITensorInfo *input, const Coordinates &reduction_axis, bool keep_dims,
                           const ITensorInfo *output);
};

} // namespace arm_compute
