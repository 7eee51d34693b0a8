// A layer with several results ends in one node for each, next to each other. The first has the layer's name, and
// result i has that name and ":i".
#pragma once

#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {

/// Adds those nodes, and returns the first.
NodeID add_results(const LayerBuilder &layer, const std::vector<NodeID> &results);
/// Result `index` of the layer that returned `first`. Throws if there is none.
NodeID result_of(const LayerBuilder &layer, NodeID first, unsigned int index);

} // namespace arm_compute::graph::frontend
