#pragma once

#include "arm_compute/graph/frontend/IStreamOperators.h"

#include <string>

namespace arm_compute {
namespace graph {
namespace frontend {

/// Owns a graph. Errors are thrown as std::runtime_error, and name the layer.
class Stream final : public IStream {
public:
    Stream(size_t id, std::string name);

    /// Optimises the graph, loads and packs its constants and plans its memory. No layer can be added afterwards.
    void finalize(Target target, const GraphConfig &config);

    /// Calls the input accessors, computes and calls the output accessors, over and over, until an accessor
    /// returns false or is null.
    void run();

    void add_layer(ILayer &layer) override;
    Graph &graph() override { return graph_; }
    const Graph &graph() const override { return graph_; }

private:
    Graph graph_;
};

} // namespace frontend
} // namespace graph
} // namespace arm_compute
