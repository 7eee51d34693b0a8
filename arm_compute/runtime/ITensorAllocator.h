#pragma once

#include "arm_compute/core/TensorInfo.h"

namespace arm_compute {

/// Holds a tensor's description and gives it memory.
class ITensorAllocator {
public:
    ITensorAllocator() = default;
    ITensorAllocator(const ITensorAllocator &) = default;
    ITensorAllocator(ITensorAllocator &&) = default;
    ITensorAllocator &operator=(const ITensorAllocator &) = default;
    ITensorAllocator &operator=(ITensorAllocator &&) = default;
    virtual ~ITensorAllocator() = default;

    /// Copies the description. `alignment` is in bytes: a power of two, or 0 for no demand.
    void init(const TensorInfo &input, size_t alignment = 0);
    /// Refers to the description, which must outlive the allocator.
    void soft_init(TensorInfo &input, size_t alignment = 0);

    TensorInfo &info() { return borrowed_info_ != nullptr ? *borrowed_info_ : info_; }
    const TensorInfo &info() const { return borrowed_info_ != nullptr ? *borrowed_info_ : info_; }
    size_t alignment() const { return alignment_; }

    virtual void allocate() = 0;
    /// Releases the memory and keeps the description.
    virtual void free() = 0;
    virtual bool is_allocated() const = 0;

private:
    TensorInfo info_;
    TensorInfo *borrowed_info_ = nullptr;
    size_t alignment_ = 0;
};

} // namespace arm_compute
