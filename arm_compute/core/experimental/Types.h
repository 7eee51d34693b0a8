#pragma once

#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/TensorShape.h"

#include <cstdint>
#include <vector>

namespace arm_compute {

/// The slots of an ITensorPack: sources, destinations and intermediates. Lists start at the _VEC slots.
enum TensorType : int32_t {
    ACL_UNKNOWN = -1,
    ACL_SRC_DST = 0,
    ACL_SRC = 0,
    ACL_SRC_0 = 0,
    ACL_SRC_1 = 1,
    ACL_SRC_2 = 2,
    ACL_SRC_3 = 3,
    ACL_SRC_4 = 4,
    ACL_SRC_5 = 5,
    ACL_SRC_6 = 6,
    ACL_SRC_END = 6,
    ACL_BIAS = 2,
    ACL_VEC_ROW_SUM = 3,
    ACL_VEC_COL_SUM = 4,
    ACL_SHIFTS = 5,
    ACL_MULTIPLIERS = 6,
    ACL_DST = 30,
    ACL_DST_0 = 30,
    ACL_DST_1 = 31,
    ACL_DST_2 = 32,
    ACL_DST_END = 32,
    ACL_INT = 50,
    ACL_INT_0 = 50,
    ACL_INT_1 = 51,
    ACL_INT_2 = 52,
    ACL_INT_3 = 53,
    ACL_INT_4 = 54,
    ACL_SRC_VEC = 256,
    ACL_DST_VEC = 512,
    ACL_INT_VEC = 1024,
};

namespace experimental {

enum class MemoryLifetime { Temporary = 0, Persistent = 1, Prepare = 2 };

/// Memory that an operator asks its caller to put in a slot of the pack. A size of 0 asks for nothing.
struct MemoryInfo {
    MemoryInfo() = default;
    MemoryInfo(int id, size_t bytes, size_t align = 0) noexcept : slot(id), size(bytes), alignment(align) {}
    MemoryInfo(int id, MemoryLifetime life, size_t bytes, size_t align = 0) noexcept
        : slot(id), lifetime(life), size(bytes), alignment(align)
    {
    }

    int slot = ACL_UNKNOWN;
    MemoryLifetime lifetime = MemoryLifetime::Temporary;
    size_t size = 0;
    size_t alignment = 64;
};

using MemoryRequirements = std::vector<MemoryInfo>;

} // namespace experimental

} // namespace arm_compute
