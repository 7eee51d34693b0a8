#pragma once

#include "arm_compute/runtime/Types.h"

namespace arm_compute {

class IMemoryManageable;

/// Tensors that have memory only between `acquire` and `release`.
class IMemoryGroup {
public:
    virtual ~IMemoryGroup() = default;

    /// Starts a tensor's lifetime, which its allocator's `allocate` ends.
    virtual void manage(IMemoryManageable *obj) = 0;
    /// Called by that `allocate`.
    virtual void finalize_memory(IMemoryManageable *obj, IMemory &obj_memory, size_t size, size_t alignment) = 0;
    virtual void acquire() = 0;
    virtual void release() = 0;
    virtual MemoryMappings &mappings() = 0;
};

class IMemoryManageable {
public:
    virtual ~IMemoryManageable() = default;

    virtual void associate_memory_group(IMemoryGroup *memory_group) = 0;
};

/// Holds a group's memory for as long as it lives.
class MemoryGroupResourceScope {
public:
    explicit MemoryGroupResourceScope(IMemoryGroup &memory_group) : group_(memory_group) { group_.acquire(); }
    MemoryGroupResourceScope(const MemoryGroupResourceScope &) = delete;
    MemoryGroupResourceScope &operator=(const MemoryGroupResourceScope &) = delete;
    ~MemoryGroupResourceScope() { group_.release(); }

private:
    IMemoryGroup &group_;
};

} // namespace arm_compute
