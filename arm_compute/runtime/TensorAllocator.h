#pragma once

#include "arm_compute/runtime/ITensorAllocator.h"

#include <cstdint>
#include <memory>

namespace arm_compute {

/// Host memory, owned or borrowed.
class TensorAllocator : public ITensorAllocator {
public:
    TensorAllocator() = default;
    TensorAllocator(TensorAllocator &&other) noexcept;
    TensorAllocator &operator=(TensorAllocator &&other) noexcept;
    ~TensorAllocator() override = default;

    using ITensorAllocator::init;
    /// Makes this a view of the box of `parent`, which must have memory, that starts at `coords` and has the shape of
    /// `sub_info`. `sub_info` is given the view's strides.
    void init(const TensorAllocator &parent, const Coordinates &coords, TensorInfo &sub_info);

    /// Zero-filled memory, aligned to 64 bytes or alignment(), whichever is more.
    void allocate() override;
    /// Borrows memory, which need only be aligned to an element and to alignment(). Never throws; after an error the
    /// tensor is as it was.
    Status import_memory(void *memory);
    void free() override;
    bool is_allocated() const override { return data() != nullptr; }
    /// Null without memory, and when the description has outgrown what was allocated.
    uint8_t *data() const { return info().total_size() <= capacity_ ? data_ : nullptr; }

private:
    friend class BoundOperator;

    std::shared_ptr<void> owned_; // Shared with views.
    uint8_t *data_ = nullptr;
    size_t capacity_ = 0;
    size_t imports_ = 0; // Tells a function that has packed this tensor's values that they may be others now.
};

} // namespace arm_compute
