#pragma once

#include "arm_compute/function_info/FullyConnectedLayerInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/IWeightsManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"
#include "arm_compute/runtime/Tensor.h"

namespace arm_compute {

/// output = activation(input x weights + biases). The input is (K, rows...), or images of K values each.
class NEFullyConnectedLayer : public INEFunction {
public:
    NEFullyConnectedLayer(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr,
                          IWeightsManager * /*weights_manager*/ = nullptr)
    {
    }

    /// `weights` is (K, outputs), or (outputs, K) if they are already reshaped or are not to be transposed.
    /// `biases` may be null.
    void configure(const ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo(),
                   const WeightsInfo &weights_info = WeightsInfo());
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo(),
                           const WeightsInfo &weights_info = WeightsInfo());

    /// Says which fixed format the weights must have, when `weights_info` asks for WeightFormat::ANY.
    static Status has_opt_impl(WeightFormat &expected_weight_format, const ITensorInfo *input,
                               const ITensorInfo *weights, const ITensorInfo *biases, const ITensorInfo *output,
                               const FullyConnectedLayerInfo &fc_info, const WeightsInfo &weights_info);
};

} // namespace arm_compute
