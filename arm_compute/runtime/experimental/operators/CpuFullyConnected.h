#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEFullyConnectedLayer.
class CpuFullyConnected : public INEOperator {
public:
    void configure(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases, ITensorInfo *dst,
                   const FullyConnectedLayerInfo &fc_info = FullyConnectedLayerInfo(),
                   const WeightsInfo &weights_info = WeightsInfo());
    static Status validate(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *dst, const FullyConnectedLayerInfo &fc_info = FullyConnectedLayerInfo(),
                           const WeightsInfo &weights_info = WeightsInfo());

    /// Says which fixed format the weights must have, when `weights_info` asks for WeightFormat::ANY.
    static Status has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *src, const ITensorInfo *weights,
                               const ITensorInfo *biases, const ITensorInfo *dst,
                               const FullyConnectedLayerInfo &fc_info, const WeightsInfo &weights_info);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
