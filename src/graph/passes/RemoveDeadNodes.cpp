#include "src/graph/passes/Passes.h"

namespace arm_compute::graph {

void remove_dead_nodes(Network &network, const Backend &)
{
    std::vector<NodeID> pending;
    for (NodeID id = 0; id < network.size(); ++id)
        if (network[id].kind == Node::Kind::Input || network[id].kind == Node::Kind::Output) pending.push_back(id);

    std::vector<bool> live(network.size());
    while (!pending.empty()) {
        const NodeID id = pending.back();
        pending.pop_back();
        if (id == EmptyNodeID || live[id]) continue;
        live[id] = true;
        pending.insert(pending.end(), network[id].inputs.begin(), network[id].inputs.end());
    }

    for (NodeID id = 0; id < network.size(); ++id)
        if (!live[id]) network[id] = Node();
}

} // namespace arm_compute::graph
