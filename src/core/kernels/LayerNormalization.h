#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// dst = (src - mean) / sqrt(variance + epsilon) * scale + shift for one row. `dst` may be `src`.
struct LayerNormalizationArgs {
    const void *src;
    void *dst;
    size_t columns;
    const void *scale, *shift; ///< Rows of the same type. Either may be null.
    float epsilon;
};

struct LayerNormalizationKernel {
    static constexpr Family family = Family::LayerNormalization;

    const char *name;
    DataType type;
    void (*run)(const LayerNormalizationArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_layer_normalization_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
