#pragma once

#include "arm_compute/graph/Graph.h"
#include "src/graph/Backend.h"
#include "src/graph/SharedWeights.h"

namespace arm_compute::graph {

/// A network made ready to run: tasks created, memory planned, constants loaded and packed.
class Executor {
public:
    /// With `shared`, weights that another executor holds are used instead of being made.
    Executor(const Network &network, std::unique_ptr<Backend> backend, bool reuse_memory,
             SharedWeights *shared = nullptr);

    /// One pass: inputs, steps, outputs. Returns whether every accessor asked for another.
    bool run_once(bool profile);

    const std::vector<StepInfo> &steps() const { return steps_; }
    size_t arena_size() const { return arena_size_; }
    /// The bytes of the weights, packed or not, that had to be made.
    size_t new_weights_size() const { return new_weights_size_; }

private:
    struct Port {
        std::shared_ptr<ITensorAccessor> accessor;
        ITensor *tensor;
    };

    bool access(const std::vector<Port> &ports);
    void run_timed();

    std::unique_ptr<Backend> backend_;
    std::vector<std::unique_ptr<Task>> tasks_;
    std::vector<StepInfo> steps_;
    std::vector<Port> inputs_, outputs_;
    size_t arena_size_ = 0, new_weights_size_ = 0;
};

} // namespace arm_compute::graph
