#include "src/graph/frontend/Results.h"

namespace arm_compute::graph::frontend {

NodeID add_results(const LayerBuilder &layer, const std::vector<NodeID> &results)
{
    if (results.size() == 1) return results[0];
    Network &network = layer.network();
    const NodeID first = network.size();
    for (const NodeID result : results) {
        const NodeID id = layer.add(ops::Reshape{network[result].info.tensor_shape()}, {result});
        if (id != first) network[id].name += ":" + std::to_string(id - first);
    }
    return first;
}

NodeID result_of(const LayerBuilder &layer, NodeID first, unsigned int index)
{
    const Network &network = layer.network();
    const auto exists = [&](size_t i) {
        return first + i < network.size() &&
               network[NodeID(first + i)].name == network[first].name + ":" + std::to_string(i);
    };
    size_t last = 0;
    while (exists(last + 1)) ++last;
    if (index > last)
        layer.check(ops::refuse({"connection_idx is ", index, ", but the layer before has only result",
                                 last == 0 ? " 0" : "s 0 to " + std::to_string(last)}));
    return first + index;
}

} // namespace arm_compute::graph::frontend
