#pragma once

#include "src/core/kernels/KernelList.h"

#include <cstdint>

namespace arm_compute::kernels {

/// Item i of `dst` becomes item `indices[i]` of `src`. Items are adjacent, and the indices are in range.
struct GatherArgs {
    const void *src;
    void *dst;
    const int32_t *indices;
    size_t count, item_bytes;
};

struct GatherKernel {
    static constexpr Family family = Family::Gather;

    const char *name;
    void (*run)(const GatherArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_gather_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
