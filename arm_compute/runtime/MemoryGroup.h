#pragma once

#include "arm_compute/runtime/Allocator.h"
#include "arm_compute/runtime/IMemoryGroup.h"
#include "arm_compute/runtime/MemoryManagerOnDemand.h"

#include <utility>

namespace arm_compute {

/// Its tensors share memory where their lifetimes do not overlap, and with all those of the manager's other groups.
/// They must exist whenever it is acquired or released. Without a manager it does nothing, and they own their memory.
class MemoryGroup final : public IMemoryGroup {
public:
    MemoryGroup(std::shared_ptr<IMemoryManager> manager = nullptr) noexcept : manager_(std::move(manager)) {}
    MemoryGroup(MemoryGroup &&) = default;
    MemoryGroup &operator=(MemoryGroup &&) = default;

    void manage(IMemoryManageable *obj) override;
    void finalize_memory(IMemoryManageable *obj, IMemory &obj_memory, size_t size, size_t alignment) override;
    /// Waits for a free pool. If the manager has not been populated, allocates one that lasts until `release`.
    void acquire() override;
    void release() override;
    MemoryMappings &mappings() override { return mappings_; }

private:
    bool has_enough_memory() const;

    std::shared_ptr<IMemoryManager> manager_;
    MemoryMappings mappings_;
    std::map<IMemory *, BlobInfo> needs_;
    IMemoryPool *pool_ = nullptr;
    std::unique_ptr<IMemoryPool> own_pool_;
};

} // namespace arm_compute
