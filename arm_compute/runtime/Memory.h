#pragma once

#include "arm_compute/runtime/IMemory.h"

#include <utility>

namespace arm_compute {

class Memory : public IMemory {
public:
    Memory() = default;
    Memory(const std::shared_ptr<IMemoryRegion> &memory) : region_(memory) {}
    /// Borrows the region.
    Memory(IMemoryRegion *memory) { set_region(memory); }

    IMemoryRegion *region() final { return region_.get(); }
    IMemoryRegion *region() const final { return region_.get(); }
    void set_region(IMemoryRegion *region) final { region_ = {std::shared_ptr<void>(), region}; }
    void set_owned_region(std::unique_ptr<IMemoryRegion> region) final { region_ = std::move(region); }

private:
    std::shared_ptr<IMemoryRegion> region_;
};

} // namespace arm_compute
