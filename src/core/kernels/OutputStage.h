#pragma once

#include "src/core/kernels/KernelList.h"

#include <cstdint>

namespace arm_compute::kernels {

/// Turns one row of 32-bit sums into bytes. Each array has an entry for each column.
struct OutputStageArgs {
    const int32_t *src;
    const int32_t *bias; ///< May be null.
    void *dst;
    size_t columns;
    const int32_t *multipliers, *exponents, *lefts; ///< The members of a FixedPoint.
    int32_t offset;
    int32_t min, max; ///< Within the range of `dst`'s type.
};

struct OutputStageKernel {
    static constexpr Family family = Family::OutputStage;

    const char *name;
    /// If so, dst = clamp(rescale(src + bias) + offset). If not, dst = clamp((src + bias + offset) * multiplier >>
    /// -exponent), which wraps around at 32 bits before the shift.
    bool fixed_point;
    void (*run)(const OutputStageArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_output_stage_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
