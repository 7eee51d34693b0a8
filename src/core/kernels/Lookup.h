#pragma once

#include "src/core/kernels/KernelList.h"

#include <cstdint>

namespace arm_compute::kernels {

/// Replaces each byte by the entry of `table` that it names, read as unsigned. Strides are in bytes, from row to row.
/// `dst` may be `src`.
struct LookupArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t rows, columns;
    const uint8_t *table;
};

struct LookupKernel {
    static constexpr Family family = Family::Lookup;

    const char *name;
    void (*run)(const LookupArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_lookup_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
