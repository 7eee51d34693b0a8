#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Folds a batch normalization into the weights and bias of the convolution before it. A null `fused_weights` or
/// `fused_bias` means in place.
class NEFuseBatchNormalization : public IComposedFunction {
public:
    void configure(const ITensor *input_weights, const ITensor *bn_mean, const ITensor *bn_var, ITensor *fused_weights,
                   ITensor *fused_bias, const ITensor *input_bias = nullptr, const ITensor *bn_beta = nullptr,
                   const ITensor *bn_gamma = nullptr, float epsilon = 0.001f,
                   FuseBatchNormalizationType fbn_type = FuseBatchNormalizationType::CONVOLUTION);
    static Status validate(const ITensorInfo *input_weights, const ITensorInfo *bn_mean, const ITensorInfo *bn_var,
                           const ITensorInfo *fused_weights, const ITensorInfo *fused_bias,
                           const ITensorInfo *input_bias = nullptr, const ITensorInfo *bn_beta = nullptr,
                           const ITensorInfo *bn_gamma = nullptr, float epsilon = 0.001f,
                           FuseBatchNormalizationType fbn_type = FuseBatchNormalizationType::CONVOLUTION);
};

} // namespace arm_compute
