#pragma once

#include "arm_compute/graph/frontend/IStreamOperators.h"

namespace arm_compute {
namespace graph {
namespace frontend {

/// A branch, which starts with the tail and the hints that its parent has now. It must not outlive the graph.
class SubStream final : public IStream {
public:
    SubStream(IStream &parent);

    void add_layer(ILayer &layer) override;
    Graph &graph() override { return *graph_; }
    const Graph &graph() const override { return *graph_; }

private:
    Graph *graph_;
};

} // namespace frontend
} // namespace graph
} // namespace arm_compute
