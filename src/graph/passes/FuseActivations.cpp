#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/graph/passes/Fusion.h"
#include "src/graph/passes/Passes.h"

namespace arm_compute::graph {
namespace {

/// A quantized result is rounded and saturated before the activation sees it, and only a clamp cannot tell.
bool fusion_keeps_result(const ActivationLayerInfo &activation, const TensorInfo &input, const TensorInfo &output)
{
    if (!is_data_type_quantized(input.data_type())) return true;
    const Activation function = activation.activation();
    const bool is_clamp =
        function == Activation::RELU || function == Activation::BOUNDED_RELU || function == Activation::LU_BOUNDED_RELU;
    return is_clamp && input.quantization_info() == output.quantization_info();
}

} // namespace

void fuse_activations(Network &network, const Backend &backend)
{
    const auto readers = network.readers();
    for (NodeID id = 0; id < network.size(); ++id) {
        const auto *op = network[id].as<ops::Activation>();
        if (!op) continue;
        const NodeID producer = network[id].inputs[ops::Activation::Src];
        if (readers[producer].size() != 1 || !lacks_activation(network[producer]) ||
            !fusion_keeps_result(op->activation, network[producer].info, network[id].info))
            continue;

        Node fused = network[producer];
        *activation_of(fused.op) = op->activation;
        try_fusion(network, backend, producer, id, std::move(fused));
    }
}

} // namespace arm_compute::graph
