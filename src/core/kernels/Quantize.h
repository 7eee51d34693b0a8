#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/Affine.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// Writes the value of `dst`'s type that is nearest to the real value of `src`. Strides are in bytes, from row to row.
struct QuantizeArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t rows, columns;
    Affine src_levels, dst_levels;
    const float *column_scales = nullptr; ///< A further factor for each column, where `dst` has floats.
};

/// Quantizes, requantizes or dequantizes.
struct QuantizeKernel {
    static constexpr Family family = Family::Quantize;

    const char *name;
    DataType from, to;
    void (*run)(const QuantizeArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_quantize_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
