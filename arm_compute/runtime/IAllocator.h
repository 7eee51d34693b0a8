#pragma once

#include "arm_compute/runtime/IMemoryRegion.h"

namespace arm_compute {

/// The source of a pool's memory. An alignment is a power of two, or 0 for no demand.
class IAllocator {
public:
    virtual ~IAllocator() = default;

    virtual void *allocate(size_t size, size_t alignment) = 0;
    virtual void free(void *ptr) = 0;
    virtual std::unique_ptr<IMemoryRegion> make_region(size_t size, size_t alignment) = 0;
};

} // namespace arm_compute
