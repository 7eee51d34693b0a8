#pragma once

#include "src/graph/Backend.h"
#include "src/graph/Views.h"

namespace arm_compute::graph {

struct MemoryPlan {
    std::vector<size_t> offsets; ///< By node, for inputs and operators.
    size_t arena_size = 0;
};

/// `tasks` is by node, and a view has none. Without `reuse`, only views share memory.
MemoryPlan plan_memory(const Network &network, const Views &views, const std::vector<std::unique_ptr<Task>> &tasks,
                       bool reuse);

} // namespace arm_compute::graph
