#pragma once

#include "src/core/kernels/KernelList.h"
#include "src/core/kernels/Map.h"

namespace arm_compute::kernels {

enum class Ternary {
    Select,     ///< From a U8 condition and two operands of `element_size` bytes.
    Quantize,   ///< From an F32 value, an F32 scale and an S32 zero point to S32.
    Dequantize, ///< From an S32 level, an F32 scale and an S32 zero point to F32.
    Respond,    ///< x / (a + b * s)^c, from the two F32 operands x and s.
};

struct TernaryKernel {
    static constexpr Family family = Family::Select;

    const char *name;
    Ternary function;
    size_t element_size;
    void (*run)(const MapArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_ternary_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
