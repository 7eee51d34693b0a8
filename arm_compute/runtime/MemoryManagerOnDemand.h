#pragma once

#include "arm_compute/runtime/ILifetimeManager.h"
#include "arm_compute/runtime/IMemoryGroup.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/IPoolManager.h"

namespace arm_compute {

class MemoryManagerOnDemand : public IMemoryManager {
public:
    MemoryManagerOnDemand(std::shared_ptr<ILifetimeManager> lifetime_manager,
                          std::shared_ptr<IPoolManager> pool_manager);
    MemoryManagerOnDemand(MemoryManagerOnDemand &&) = default;
    MemoryManagerOnDemand &operator=(MemoryManagerOnDemand &&) = default;
    /// With a BlobLifetimeManager and a PoolManager.
    static std::shared_ptr<MemoryManagerOnDemand> make_default();

    ILifetimeManager *lifetime_manager() override { return lifetimes_.get(); }
    IPoolManager *pool_manager() override { return pools_.get(); }
    /// Call it once every managed tensor is allocated. `num_pools` groups can then hold memory at a time.
    void populate(IAllocator &allocator, size_t num_pools) override;
    /// Frees the pools.
    void clear() override { pools_->clear_pools(); }

private:
    std::shared_ptr<ILifetimeManager> lifetimes_;
    std::shared_ptr<IPoolManager> pools_;
};

} // namespace arm_compute
