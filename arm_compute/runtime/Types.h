#pragma once

#include "arm_compute/runtime/IMemory.h"

#include <map>

namespace arm_compute {

enum class MappingType { BLOBS, OFFSETS };

/// For each tensor, the index of its blob or its offset in bytes.
using MemoryMappings = std::map<IMemory *, size_t>;
using GroupMappings = std::map<size_t, MemoryMappings>;

/// One allocation of a pool.
struct BlobInfo {
    BlobInfo(size_t bytes = 0, size_t boundary = 0, size_t sharers = 1)
        : size(bytes), alignment(boundary), owners(sharers)
    {
    }

    size_t size;
    size_t alignment;
    size_t owners; ///< The most tensors that have been placed in it together.
};

} // namespace arm_compute
