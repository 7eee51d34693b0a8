#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// Strides are in bytes, from row to row. `dst` may be `src` if their elements have one size.
struct ConvertArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t rows, columns;
    bool wraps = false; ///< Whether an integer that does not fit keeps its low bits, instead of saturating.
};

/// Changes the type of elements, and knows of no scale. There are kernels:
/// - between F32 and each of F16, BFLOAT16, U8, S8, U16, S16 and S32. A float is rounded to the nearest even float, or
///   towards zero to an integer, which saturates and is 0 for NaN;
/// - between S32 and each of U8, S8, U16 and S16;
/// - between S64 and each of S32, U32 and U64, and between F64 and each of F32, S64 and U64;
/// - between QASYMM8 and QASYMM8_SIGNED, which moves the value by 128, and from either to QSYMM16, which keeps it.
struct ConvertKernel {
    static constexpr Family family = Family::Convert;

    const char *name;
    DataType from, to;
    void (*run)(const ConvertArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_convert_kernels(KernelList &list);
void list_wide_convert_kernels(KernelList &list);
} // namespace ARMATURE_ISA
#endif

} // namespace arm_compute::kernels
