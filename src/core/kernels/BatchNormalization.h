#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// dst = clamp((src - mean) * scale + shift). Strides are in bytes, from row to row. `dst` may be `src`.
struct BatchNormalizationArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t rows, columns;
    const float *mean, *scale, *shift;
    ptrdiff_t parameter_stride;
    bool parameters_repeat; ///< Whether a row has one mean, scale and shift, rather than one for each column.
    float min, max;
};

struct BatchNormalizationKernel {
    static constexpr Family family = Family::BatchNormalization;

    const char *name;
    DataType type;
    void (*run)(const BatchNormalizationArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_batch_normalization_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
