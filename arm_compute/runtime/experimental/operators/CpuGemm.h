#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEGEMM.
class CpuGemm : public INEOperator {
public:
    void configure(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, ITensorInfo *d, float alpha,
                   float beta, const GEMMInfo &gemm_info = GEMMInfo());
    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *d,
                           float alpha, float beta, const GEMMInfo &gemm_info = GEMMInfo());

    /// Says which fixed format the weights must have, when `gemm_info` asks for WeightFormat::ANY.
    static Status has_opt_impl(WeightFormat &weight_format, const ITensorInfo *a, const ITensorInfo *b,
                               const ITensorInfo *c, const ITensorInfo *d, const GEMMInfo &gemm_info = GEMMInfo());
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
