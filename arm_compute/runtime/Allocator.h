#pragma once

#include "arm_compute/runtime/IAllocator.h"

namespace arm_compute {

/// Host memory. Throws when there is none.
class Allocator final : public IAllocator {
public:
    void *allocate(size_t size, size_t alignment) override;
    void free(void *ptr) override;
    std::unique_ptr<IMemoryRegion> make_region(size_t size, size_t alignment) override;
};

} // namespace arm_compute
