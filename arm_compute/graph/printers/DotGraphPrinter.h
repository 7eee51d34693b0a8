#pragma once

#include "arm_compute/graph/IGraphPrinter.h"

namespace arm_compute {
namespace graph {

/// Prints a graph for Graphviz: as it was built, or once it is finalized as the passes left it.
class DotGraphPrinter final : public IGraphPrinter {
public:
    void print(const Graph &g, std::ostream &os) override;
};

} // namespace graph
} // namespace arm_compute
