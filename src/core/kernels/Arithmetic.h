#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/Affine.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

enum class Operation { Add, Sub, Mul, Div, Max, Min, SquaredDiff, Prelu };

/// dst = clamp(left op right). Strides are in bytes, from row to row. `dst` may be either operand.
struct ArithmeticArgs {
    struct Operand {
        const void *data;
        ptrdiff_t stride;
        bool repeats; ///< Whether a row is one value, repeated. At most one operand repeats.
        Affine levels{};
    };

    Operand left, right;
    void *dst;
    ptrdiff_t dst_stride;
    size_t rows, columns;
    float scale;    ///< Multiplies the result of Mul.
    float min, max; ///< For 8 bits, levels within the range of the type.
    Affine dst_levels{};
    bool wraps = false; ///< S32 saturates unless this is set, and has no scale, bounds or levels.
};

struct ArithmeticKernel {
    static constexpr Family family = Family::Arithmetic;

    const char *name;
    DataType type;
    Operation operation;
    void (*run)(const ArithmeticArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_arithmetic_kernels(KernelList &list);
void list_integer_arithmetic_kernels(KernelList &list);
} // namespace ARMATURE_ISA
#endif

} // namespace arm_compute::kernels
