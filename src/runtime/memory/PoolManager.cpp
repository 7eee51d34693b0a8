#include "arm_compute/runtime/PoolManager.h"

#include "arm_compute/core/Error.h"

#include <algorithm>

namespace arm_compute {

IMemoryPool *PoolManager::lock_pool()
{
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [this] { return !free_.empty() || locked_.empty(); });
    ARM_COMPUTE_ERROR_ON_MSG(free_.empty(), "there is no pool; populate the memory manager first");
    locked_.splice(locked_.begin(), free_, free_.begin());
    return locked_.front().get();
}

void PoolManager::unlock_pool(IMemoryPool *pool)
{
    const std::lock_guard lock(mutex_);
    const auto found = std::find_if(locked_.begin(), locked_.end(), [pool](const auto &p) { return p.get() == pool; });
    ARM_COMPUTE_ERROR_ON_MSG(found == locked_.end(), "the pool is not one that this manager has locked");
    free_.splice(free_.begin(), locked_, found);
    freed_.notify_all();
}

void PoolManager::register_pool(std::unique_ptr<IMemoryPool> pool)
{
    ARM_COMPUTE_ERROR_ON_MSG(pool == nullptr, "pool is null");
    const std::lock_guard lock(mutex_);
    free_.push_back(std::move(pool));
    freed_.notify_all();
}

std::unique_ptr<IMemoryPool> PoolManager::release_pool()
{
    const std::lock_guard lock(mutex_);
    ARM_COMPUTE_ERROR_ON_MSG(!locked_.empty(), "a pool is in use; release its memory group first");
    if (free_.empty()) return nullptr;
    std::unique_ptr<IMemoryPool> pool = std::move(free_.front());
    free_.pop_front();
    return pool;
}

void PoolManager::clear_pools()
{
    const std::lock_guard lock(mutex_);
    ARM_COMPUTE_ERROR_ON_MSG(!locked_.empty(), "a pool is in use; release its memory group first");
    free_.clear();
}

size_t PoolManager::num_pools() const
{
    const std::lock_guard lock(mutex_);
    return free_.size() + locked_.size();
}

} // namespace arm_compute
