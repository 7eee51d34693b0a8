#pragma once

#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/experimental/Types.h"

namespace arm_compute {
namespace experimental {

/// An operation that is configured with descriptions of tensors, and gets the tensors themselves in each run.
class IOperator {
public:
    virtual ~IOperator() = default;

    virtual void run(ITensorPack &tensors) = 0;
    virtual void prepare(ITensorPack &constants) = 0;
    virtual MemoryRequirements workspace() const = 0;
};

} // namespace experimental
} // namespace arm_compute
