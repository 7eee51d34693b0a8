#pragma once

#include "arm_compute/runtime/IMemoryPool.h"

namespace arm_compute {

class IAllocator;
class IMemoryGroup;

/// Learns, while a program configures, which tensors are in use together. For one thread at a time.
class ILifetimeManager {
public:
    virtual ~ILifetimeManager() = default;

    /// The lifetimes that start next are this group's, unless those of another have not all ended.
    virtual void register_group(IMemoryGroup *group) = 0;
    /// Clears a group's mappings, and says whether it had any from here.
    virtual bool release_group(IMemoryGroup *group) = 0;
    virtual void start_lifetime(void *obj) = 0;
    virtual void end_lifetime(void *obj, IMemory &obj_memory, size_t size, size_t alignment) = 0;
    virtual bool are_all_finalized() const = 0;
    virtual std::unique_ptr<IMemoryPool> create_pool(IAllocator *allocator) = 0;
    virtual MappingType mapping_type() const = 0;
};

} // namespace arm_compute
