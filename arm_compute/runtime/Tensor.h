#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/runtime/TensorAllocator.h"

namespace arm_compute {

class IRuntimeContext;

/// A tensor in host memory. Movable, not copyable.
class Tensor : public ITensor {
public:
    Tensor(IRuntimeContext * /*context*/ = nullptr) {}

    TensorAllocator *allocator() { return &allocator_; }
    ITensorInfo *info() const override { return &allocator_.info(); }
    ITensorInfo *info() override { return &allocator_.info(); }
    uint8_t *buffer() const override { return allocator_.data(); }

private:
    mutable TensorAllocator allocator_;
};

} // namespace arm_compute
