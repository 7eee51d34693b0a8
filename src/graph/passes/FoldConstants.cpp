#include "src/cpu/Operator.h"
#include "src/graph/passes/Passes.h"

#include <algorithm>

namespace arm_compute::graph {
namespace {

/// For the operators that weights commonly pass through. The result's info and the inputs say the rest.
std::string origin_of(const Node &node)
{
    std::string origin = ops::name_of(node.op);
    if (const auto *permute = node.as<ops::Permute>()) {
        for (size_t i = 0; i < permute->order.num_dimensions(); ++i) origin += " " + std::to_string(permute->order[i]);
        return origin;
    }
    if (const auto *cast = node.as<ops::Cast>()) return origin + std::to_string(int(cast->policy));
    return node.as<ops::Reshape>() || node.as<ops::Dequantize>() ? origin : "";
}

} // namespace

// Constants are made in host memory, so this uses the CPU whatever the back end.
void fold_constants(Network &network, const Backend &)
{
    const auto is_known = [&](NodeID id) { return id == EmptyNodeID || network.is_constant(id); };
    for (NodeID id = 0; id < network.size(); ++id) {
        Node &node = network[id];
        if (node.kind != Node::Kind::Operator || !std::all_of(node.inputs.begin(), node.inputs.end(), is_known))
            continue;

        TensorInfo resolved;
        std::unique_ptr<cpu::Operator> created;
        if (!cpu::create(node.op, network.infos_of(node.inputs), &node.info, resolved, created)) continue;

        node.origin = origin_of(node);
        node.kind = Node::Kind::Constant;
        node.info.set_are_values_constant(true);
        node.recipe = [op = std::shared_ptr<cpu::Operator>(std::move(created))](const auto &inputs, ITensor &constant) {
            cpu::pack_and_run(*op, {inputs.data(), inputs.size(), &constant});
        };
    }
}

} // namespace arm_compute::graph
