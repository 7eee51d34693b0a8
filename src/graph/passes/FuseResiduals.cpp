#include "src/graph/passes/Fusion.h"
#include "src/graph/passes/Passes.h"

#include <algorithm>

namespace arm_compute::graph {
namespace {

bool same_kind_of_tensor(const TensorInfo &a, const TensorInfo &b)
{
    return ops::same_shape(a.tensor_shape(), b.tensor_shape()) && a.data_layout() == b.data_layout();
}

bool fuse(Network &network, const Backend &backend, NodeID sum, NodeID product, NodeID residual)
{
    const auto *convolution = network[product].as<ops::Convolution>();
    const TensorInfo &result = network[sum].info;
    if (!convolution || convolution->activation.enabled() ||
        network[product].input(ops::Convolution::Residual) != EmptyNodeID ||
        !same_kind_of_tensor(network[product].info, result) || !same_kind_of_tensor(network[residual].info, result))
        return false;
    // The fused node has one output quantization, which must then serve for both.
    if (network[product].info.quantization_info() != result.quantization_info()) return false;

    Node fused = network[product];
    fused.set_input(ops::Convolution::Residual, residual);
    *activation_of(fused.op) = *activation_of(network[sum].op);
    return try_fusion(network, backend, product, sum, std::move(fused));
}

} // namespace

void fuse_residuals(Network &network, const Backend &backend)
{
    const auto readers = network.readers();
    for (NodeID id = 0; id < network.size(); ++id) {
        const auto *op = network[id].as<ops::Arithmetic>();
        if (!op || op->kind != ops::Arithmetic::Kind::Add) continue;

        // The later operand first: fusing it delays nothing.
        const NodeID earlier = std::min(network[id].inputs[0], network[id].inputs[1]);
        const NodeID later = std::max(network[id].inputs[0], network[id].inputs[1]);
        if (readers[later].size() == 1 && fuse(network, backend, id, later, earlier)) continue;
        if (readers[earlier].size() == 1) fuse(network, backend, id, earlier, later);
    }
}

} // namespace arm_compute::graph
