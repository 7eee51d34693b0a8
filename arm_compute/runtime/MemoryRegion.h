#pragma once

#include "arm_compute/runtime/IMemoryRegion.h"

namespace arm_compute {

/// Host memory, owned or borrowed. The buffer of an empty region is null.
class MemoryRegion final : public IMemoryRegion {
public:
    /// Zero-filled, and aligned to 64 bytes or `alignment`, whichever is more.
    MemoryRegion(size_t size, size_t alignment = 0);
    MemoryRegion(void *ptr, size_t size) : IMemoryRegion(size), data_(size == 0 ? nullptr : ptr) {}
    MemoryRegion(MemoryRegion &&) = default;
    MemoryRegion &operator=(MemoryRegion &&) = default;

    std::unique_ptr<IMemoryRegion> extract_subregion(size_t offset, size_t size) override;
    void *buffer() override { return data_; }
    const void *buffer() const override { return data_; }

private:
    std::shared_ptr<void> owned_;
    void *data_ = nullptr;
};

} // namespace arm_compute
