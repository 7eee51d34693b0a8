#pragma once

#include "arm_compute/runtime/Types.h"

namespace arm_compute {

/// Enough memory for any one group of a manager.
class IMemoryPool {
public:
    virtual ~IMemoryPool() = default;

    virtual void acquire(MemoryMappings &handles) = 0;
    virtual void release(MemoryMappings &handles) = 0;
    virtual MappingType mapping_type() const = 0;
    /// Another pool of the same sizes, from the same allocator.
    virtual std::unique_ptr<IMemoryPool> duplicate() = 0;
};

} // namespace arm_compute
