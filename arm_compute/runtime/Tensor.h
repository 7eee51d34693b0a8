#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/runtime/TensorAllocator.h"

namespace arm_compute {

class IRuntimeContext;

/// A tensor in host memory. Movable, not copyable.
class Tensor : public ITensor, public IMemoryManageable {
public:
    Tensor(IRuntimeContext * /*context*/ = nullptr) {}

    TensorAllocator *allocator() { return &allocator_; }
    ITensorInfo *info() const override { return &allocator_.info(); }
    ITensorInfo *info() override { return &allocator_.info(); }
    uint8_t *buffer() const override { return allocator_.data(); }
    void associate_memory_group(IMemoryGroup *memory_group) override
    {
        allocator_.owner_ = this; // Only now, since a tensor may have moved.
        allocator_.set_associated_memory_group(memory_group);
    }

private:
    mutable TensorAllocator allocator_;
};

using Image = Tensor;

} // namespace arm_compute
