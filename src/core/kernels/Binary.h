#pragma once

#include "src/core/kernels/Arithmetic.h"
#include "src/core/kernels/Map.h"
#include "src/core/ops/Kinds.h"

namespace arm_compute::kernels {

/// One numbering for the kinds of `Binary` and the operations of `Arithmetic`.
[[gnu::always_inline]] constexpr int binary_code(ops::BinaryKind kind)
{
    return int(kind);
}
[[gnu::always_inline]] constexpr int binary_code(Operation operation)
{
    return -1 - int(operation);
}

/// The result is U8 for the kinds that give booleans, and otherwise of the operands' type. There is no Greater or
/// GreaterEqual: exchange the operands. True is 1, or 255 if the parameter `a` is not 0.
struct BinaryKernel {
    static constexpr Family family = Family::Binary;

    const char *name;
    DataType type;
    int code;
    void (*run)(const MapArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_binary_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
