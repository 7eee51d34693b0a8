#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEGEMMLowpMatrixMultiplyCore, but an 8-bit output takes no activation other than the ReLUs that clamp.
class CpuGEMMLowp : public INEOperator {
public:
    /// An empty `a` or `b`, which `validate` refuses, leaves the operator unconfigured instead of throwing.
    void configure(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, ITensorInfo *output,
                   const GEMMInfo &gemm_info = GEMMInfo());
    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *output,
                           const GEMMInfo &gemm_info = GEMMInfo());

    /// From now on, uses these quantizations whatever the tensors say, and derives the output stage, if there is one,
    /// from them. The offsets of `a` and `b` are minus their zero points if `negated_offsets`, and otherwise the zero
    /// points. `is_prepared` makes no difference. No other thread may be running the operator.
    void update_quantization_parameters(const QuantizationInfo &a, const QuantizationInfo &b,
                                        const QuantizationInfo &output, DataType output_type, bool is_prepared,
                                        bool negated_offsets);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
