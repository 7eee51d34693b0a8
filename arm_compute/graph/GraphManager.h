#pragma once

#include "arm_compute/graph/Graph.h"
#include "arm_compute/graph/GraphContext.h"
#include "arm_compute/graph/PassManager.h"

namespace arm_compute {
namespace graph {

/// Finalizes and runs the graphs that GraphBuilder makes. What a run needs belongs to the graph.
class GraphManager final {
public:
    /// As `Stream::finalize`, with only the passes of `pm`: those of type IR, then those of type Backend.
    void finalize_graph(Graph &graph, GraphContext &ctx, PassManager &pm, Target target);
    /// As `Stream::run`.
    void execute_graph(Graph &graph);
    /// Releases the graph's tensors and weights. It can be neither run nor finalized again.
    void invalidate_graph(Graph &graph);
};

} // namespace graph
} // namespace arm_compute
