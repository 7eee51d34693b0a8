#pragma once

#include "arm_compute/runtime/IPoolManager.h"

#include <condition_variable>
#include <list>
#include <mutex>

namespace arm_compute {

/// Any thread may call any function.
class PoolManager : public IPoolManager {
public:
    IMemoryPool *lock_pool() override;
    void unlock_pool(IMemoryPool *pool) override;
    void register_pool(std::unique_ptr<IMemoryPool> pool) override;
    std::unique_ptr<IMemoryPool> release_pool() override;
    void clear_pools() override;
    size_t num_pools() const override;

private:
    mutable std::mutex mutex_;
    std::condition_variable freed_;
    std::list<std::unique_ptr<IMemoryPool>> free_, locked_;
};

} // namespace arm_compute
