#pragma once

#include "arm_compute/runtime/IMemoryRegion.h"

namespace arm_compute {

/// The place where a pool puts the region that it lends to a tensor.
class IMemory {
public:
    virtual ~IMemory() = default;

    virtual IMemoryRegion *region() = 0;
    virtual IMemoryRegion *region() const = 0;
    virtual void set_region(IMemoryRegion *region) = 0;
    virtual void set_owned_region(std::unique_ptr<IMemoryRegion> region) = 0;
};

} // namespace arm_compute
