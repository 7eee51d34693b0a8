#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {
namespace ll {

/// d = activation(a x b + c) for floats, with a (K, M, batch, group), b (N, K, group) and d (N, M, batch, group).
/// `c` may be null.
class CpuGemmAssemblyDispatch : public INEOperator {
public:
    void configure(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, ITensorInfo *d,
                   const GEMMInfo &gemm_info = GEMMInfo());
    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *d,
                           const GEMMInfo &gemm_info = GEMMInfo());

    /// Says which fixed format the weights must have, when `gemm_info` asks for WeightFormat::ANY.
    static Status has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *a, const ITensorInfo *b,
                               const ITensorInfo *c, const ITensorInfo *d, const GEMMInfo &gemm_info = GEMMInfo());
    /// Every activation is.
    static bool is_activation_supported(const ActivationLayerInfo &activation);

    bool is_configured() const { return unbound_ != nullptr; }
    /// Whether several threads may run it at once, which they always may.
    bool has_stateless_impl() const;
};

} // namespace ll
} // namespace op
} // namespace experimental
} // namespace arm_compute
