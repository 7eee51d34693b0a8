#pragma once

#include <cstddef>

namespace arm_compute {

class IAllocator;
class ILifetimeManager;
class IPoolManager;

/// Shares memory between tensors. Functions accept one but need none: their scratch comes from a per-thread arena.
class IMemoryManager {
public:
    virtual ~IMemoryManager() = default;

    virtual ILifetimeManager *lifetime_manager() = 0;
    virtual IPoolManager *pool_manager() = 0;
    virtual void populate(IAllocator &allocator, size_t num_pools) = 0;
    virtual void clear() = 0;
};

} // namespace arm_compute
