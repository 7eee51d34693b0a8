#include "src/graph/passes/Fusion.h"

namespace arm_compute::graph {
namespace {

template <typename Op, typename = void>
constexpr bool has_activation = false;
template <typename Op>
constexpr bool has_activation<Op, std::void_t<decltype(Op::activation)>> = true;

} // namespace

ActivationLayerInfo *activation_of(ops::Description &op)
{
    return std::visit(
        [](auto &described) -> ActivationLayerInfo * {
            if constexpr (has_activation<std::decay_t<decltype(described)>>) return &described.activation;
            return nullptr;
        },
        op);
}

bool lacks_activation(Node &node)
{
    const ActivationLayerInfo *activation = node.kind == Node::Kind::Operator ? activation_of(node.op) : nullptr;
    return activation && !activation->enabled();
}

std::string joined_names(const std::string &first, const std::string &second)
{
    // A layer of several nodes is named once. With no '+' in `first`, npos + 1 is 0.
    if (second.empty() || first.substr(first.rfind('+') + 1) == second) return first;
    return first.empty() ? second : first + "+" + second;
}

bool try_fusion(Network &network, const Backend &backend, NodeID producer, NodeID consumer, Node fused)
{
    fused.info = network[consumer].info;
    if (!backend.validate(network, fused)) return false;
    fused.name = joined_names(fused.name, network[consumer].name);
    network[consumer] = std::move(fused);
    network[producer] = Node();
    return true;
}

} // namespace arm_compute::graph
