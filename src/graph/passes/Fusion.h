// What the passes that join two operators have in common.
#pragma once

#include "src/graph/Backend.h"

namespace arm_compute::graph {

/// The activation that the operator ends with, or null if its description has none.
ActivationLayerInfo *activation_of(ops::Description &op);

/// Whether the node is an operator that can end with an activation, and does not yet.
bool lacks_activation(Node &node);

/// "first+second", of those that are named.
std::string joined_names(const std::string &first, const std::string &second);

/// If the back end accepts it, puts `fused` in the place of `consumer` and removes `producer`. The consumer's place
/// comes after the inputs of both, so the order stays valid and no edge changes.
bool try_fusion(Network &network, const Backend &backend, NodeID producer, NodeID consumer, Node fused);

} // namespace arm_compute::graph
