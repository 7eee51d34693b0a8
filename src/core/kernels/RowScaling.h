// The two ends of a product whose F32 input is quantized as it runs: rows become bytes, and sums become results.
#pragma once

#include "src/core/kernels/KernelList.h"

#include <cstdint>

namespace arm_compute::kernels {

/// A row with nothing this large counts as zeros, since the reciprocal of its scale could overflow.
constexpr float smallest_row_range = 0x1p-119f;

/// value = clamp(value * column_scales[column] * row_scales[row] + bias[column]), in place.
struct ScaleSumsArgs {
    void *values;
    ptrdiff_t stride; ///< In bytes.
    size_t rows, columns;
    const float *row_scales;
    /// If present, the values start as S32. Otherwise they are F32, and their columns are already scaled.
    const float *column_scales;
    const float *bias; ///< May be null.
    float min, max;
};

struct RowScalingKernel {
    static constexpr Family family = Family::RowScaling;

    const char *name;
    /// Writes x * (127 / max |x|), rounded to nearest even, and returns the scale, max |x| / 127. A row that is not
    /// all finite gets zeros and a scale of NaN.
    float (*quantize)(const float *row, size_t count, int8_t *levels);
    void (*scale_sums)(const ScaleSumsArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_row_scaling_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
