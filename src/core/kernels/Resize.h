#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// Filters along a row of pixels, whose channels are adjacent. Output i weighs `taps` neighbouring pixels.
struct AlongRowArgs {
    const float *src;
    float *dst;
    const int32_t *firsts; ///< For each output, its first pixel; with `by_element`, its first element.
    const float *weights;  ///< Those of one tap are adjacent, one for each output.
    size_t tap_stride;     ///< Between weights.
    size_t count, channels, taps;
    /// Whether an output is one element rather than one pixel, which fills the vectors when channels are few.
    bool by_element;
};

/// dst = the weighted sum of `taps` rows. For 8 bits, the sum counts steps from `zero_point`, and ties round upward.
struct AcrossRowsArgs {
    const float *const *rows;
    const float *weights;
    void *dst;
    size_t count, taps;
    int32_t zero_point;
};

/// The stages of a separable filter, which pass F32 between them. None fuses a multiply and an add, so the result does
/// not depend on the ISA.
struct ResizeKernel {
    static constexpr Family family = Family::Resize;

    const char *name;
    DataType type;
    /// Reads `type`, less `zero_point` if that is an integer. Null for F32.
    void (*widen)(const void *src, float *dst, size_t count, int32_t zero_point);
    void (*along_row)(const AlongRowArgs &args);
    /// Writes `type`.
    void (*across_rows)(const AcrossRowsArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_resize_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
