#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// Lays F32 weights out in a fixed format, as F32 or BFLOAT16. The input is (K, outputs) or (1, 1, K, outputs), and
/// `input_wf` is OHWI. The output's shape is padded to the format's block and interleave, and the padding gets zeros.
class NEReorderLayer : public INEFunction {
public:
    /// With `transpose`, the input is dense and the outputs are its adjacent elements, despite its shape.
    void configure(const ITensor *input, ITensor *output, WeightFormat input_wf, WeightFormat output_wf,
                   bool transpose);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, WeightFormat input_wf,
                           WeightFormat output_wf, bool transpose);

    /// The older form, which always transposes. A BFLOAT16 output of two dimensions has blocks of 4, even if
    /// `output_wf` has none.
    void configure(const ITensor *input, ITensor *output, WeightFormat input_wf, WeightFormat output_wf);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, WeightFormat input_wf,
                           WeightFormat output_wf);
};

} // namespace arm_compute
