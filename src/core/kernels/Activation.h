#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// The formulas behind the activations. The ReLUs and the identity are all `Clamp`, from `b` up to `a`.
enum class Curve { Clamp, Logistic, Tanh, LeakyRelu, SoftRelu, Elu, Abs, Square, Sqrt, Linear, HardSwish, Swish, Gelu };

/// Strides are in bytes, from row to row. `dst` may be `src`.
struct ActivationArgs {
    const void *src;
    void *dst;
    ptrdiff_t src_stride, dst_stride;
    size_t rows, columns;
    float a, b;
};

struct ActivationKernel {
    static constexpr Family family = Family::Activation;

    const char *name;
    DataType type;
    Curve curve;
    void (*run)(const ActivationArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_activation_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
