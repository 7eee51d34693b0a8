#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/Affine.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// Normalises `columns` adjacent sequences of `length` elements each. Strides are in bytes, from one element of a
/// sequence to the next. `dst` may be `src`.
struct SoftmaxArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t length, columns;
    float beta; ///< For 8 bits, times the scale of `src`.

    // For 8 bits only.
    static constexpr size_t longest_quantized = size_t(1) << 20;
    const int32_t *exponentials = nullptr; ///< 2^30 exp(-|beta| i), for i from 0 to 255.
    Affine dst_levels{};
};

struct SoftmaxKernel {
    static constexpr Family family = Family::Softmax;

    const char *name;
    DataType type;
    bool logarithm;
    void (*run)(const SoftmaxArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_softmax_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
