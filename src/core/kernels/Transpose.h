#pragma once

#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// Row i of `src` becomes column i of `dst`. Strides are in bytes, from row to row. The two must not overlap.
struct TransposeArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t rows, columns; ///< Of `src`.
};

struct TransposeKernel {
    static constexpr Family family = Family::Transpose;

    const char *name;
    size_t element_size;
    void (*run)(const TransposeArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_transpose_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
