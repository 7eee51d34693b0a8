#pragma once

#include "src/graph/Executor.h"
#include "src/graph/passes/Passes.h"

namespace arm_compute::graph {

struct Graph::Impl {
    GraphID id = 0;
    std::string name;
    bool profiling = false;
    std::vector<Pass> passes = default_passes(); ///< A Stream's.
    std::vector<Pass> requested_passes;          ///< A PassManager's.

    /// The network to add to; throws once the graph is finalized.
    Network &network();
    /// As it was built, or as the passes left it.
    const Network &latest_network() const { return finalized_ ? optimised_ : network_; }

    // Errors name the `function`.
    /// A failure leaves the graph as it was.
    void finalize(const char *function, Target target, const GraphConfig &config, const std::vector<Pass> &chosen);
    /// These throw unless the graph is finalized and still valid.
    Executor &executor(const char *function);
    void run(const char *function);
    void invalidate(const char *function);

private:
    Network network_, optimised_;
    bool finalized_ = false;
    std::unique_ptr<Executor> executor_;
};

} // namespace arm_compute::graph
