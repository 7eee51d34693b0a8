#include "src/graph/passes/Passes.h"

namespace arm_compute::graph {

void relax_methods(Network &network, const Backend &backend)
{
    using Method = ops::Convolution::Method;
    for (NodeID id = 0; id < network.size(); ++id) {
        Node &node = network[id];
        const auto *convolution = node.as<ops::Convolution>();
        if (convolution && convolution->method != Method::Fastest && !backend.validate(network, node))
            std::get<ops::Convolution>(node.op).method = Method::Fastest;
    }
}

} // namespace arm_compute::graph
