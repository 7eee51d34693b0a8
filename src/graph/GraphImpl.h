#pragma once

#include "src/graph/Executor.h"
#include "src/graph/passes/Passes.h"

namespace arm_compute::graph {

struct Graph::Impl {
    GraphID id = 0;
    std::string name;
    bool profiling = false;
    std::vector<Pass> passes = default_passes();

    /// The network to add to; throws once the graph is finalized.
    Network &network();
    /// A failure leaves the graph as it was.
    void finalize(Target target, const GraphConfig &config);
    /// Throws, naming the `function`, until the graph is finalized.
    Executor &executor(const char *function);

private:
    Network network_;
    std::unique_ptr<Executor> executor_;
};

} // namespace arm_compute::graph
