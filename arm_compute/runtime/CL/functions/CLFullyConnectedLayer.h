#pragma once

#include "arm_compute/function_info/FullyConnectedLayerInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/IWeightsManager.h"
#include "arm_compute/runtime/Tensor.h"

namespace arm_compute {

/// output = activation(input x weights + biases). The input is (K, rows...), or images of K values each.
class CLFullyConnectedLayer : public ICLFunction {
public:
    CLFullyConnectedLayer(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr,
                          IWeightsManager * /*weights_manager*/ = nullptr)
    {
    }

    /// `weights` is (K, outputs), or (outputs, K) if they are already reshaped or are not to be transposed.
    /// `biases` may be null.
    void configure(const ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *output,
                   FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo());
};

} // namespace arm_compute
