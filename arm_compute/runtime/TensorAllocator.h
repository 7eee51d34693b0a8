#pragma once

#include "arm_compute/runtime/ITensorAllocator.h"
#include "arm_compute/runtime/Memory.h"
#include "arm_compute/runtime/MemoryGroup.h"

#include <cstdint>
#include <memory>

namespace arm_compute {

/// Host memory, owned, borrowed, or lent by a memory group.
class TensorAllocator : public ITensorAllocator {
public:
    TensorAllocator() = default;
    TensorAllocator(IMemoryManageable *owner) : owner_(owner) {}
    TensorAllocator(TensorAllocator &&other) noexcept;
    TensorAllocator &operator=(TensorAllocator &&other) noexcept;
    ~TensorAllocator() override = default;

    using ITensorAllocator::init;
    /// Makes this a view of the box of `parent`, which must have memory, that starts at `coords` and has the shape of
    /// `sub_info`. `sub_info` is given the view's strides.
    void init(const TensorAllocator &parent, const Coordinates &coords, TensorInfo &sub_info);

    /// Zero-filled memory, aligned to 64 bytes or alignment(), whichever is more. In a memory group, this only
    /// ends the tensor's lifetime, and the memory that the group lends holds anything.
    void allocate() override;
    /// Borrows memory, which need only be aligned to an element and to alignment(). Never throws; after an error the
    /// tensor is as it was.
    Status import_memory(void *memory);
    void free() override;
    bool is_allocated() const override { return data() != nullptr; }
    /// Null without memory, and when the description has outgrown what was allocated.
    uint8_t *data() const
    {
        if (lent_) return lent_data();
        return info().total_size() <= capacity_ ? data_ : nullptr;
    }
    /// Throws if the tensor has memory, or is in another group.
    void set_associated_memory_group(IMemoryGroup *associated_memory_group);

private:
    friend class BoundOperator;
    friend class Tensor;

    uint8_t *lent_data() const;

    std::shared_ptr<void> owned_; // Shared with views.
    uint8_t *data_ = nullptr;
    size_t capacity_ = 0;
    size_t imports_ = 0; // Tells a function that has packed this tensor's values that they may be others now.
    IMemoryManageable *owner_ = nullptr;
    IMemoryGroup *group_ = nullptr;
    std::shared_ptr<Memory> lent_; // The group keeps its address, which a move must not change. Shared with views.
};

} // namespace arm_compute
