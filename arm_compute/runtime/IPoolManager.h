#pragma once

#include "arm_compute/runtime/IMemoryPool.h"

namespace arm_compute {

/// Lends each pool to one group at a time.
class IPoolManager {
public:
    virtual ~IPoolManager() = default;

    /// Waits until a pool is free.
    virtual IMemoryPool *lock_pool() = 0;
    virtual void unlock_pool(IMemoryPool *pool) = 0;
    virtual void register_pool(std::unique_ptr<IMemoryPool> pool) = 0;
    /// Gives up one pool, or null if there is none. This and `clear_pools` throw while any pool is locked.
    virtual std::unique_ptr<IMemoryPool> release_pool() = 0;
    virtual void clear_pools() = 0;
    virtual size_t num_pools() const = 0;
};

} // namespace arm_compute
