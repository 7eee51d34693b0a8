#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"
#include "src/core/kernels/Map.h"
#include "src/core/ops/Kinds.h"

namespace arm_compute::kernels {

/// The result is U8 for the kinds that give booleans, and otherwise of the operand's type.
struct UnaryKernel {
    static constexpr Family family = Family::Unary;

    const char *name;
    DataType type;
    ops::UnaryKind kind;
    void (*run)(const MapArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_unary_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
