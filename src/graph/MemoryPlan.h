#pragma once

#include "src/graph/Backend.h"

namespace arm_compute::graph {

struct MemoryPlan {
    std::vector<size_t> offsets; ///< By node, for inputs and operators.
    size_t arena_size = 0;
};

/// Whether the node only renames the memory of its input, and so needs no task.
bool is_alias(const Network &network, const Node &node);

/// `tasks` is by node. Without `reuse`, only aliases share memory.
MemoryPlan plan_memory(const Network &network, const std::vector<std::unique_ptr<Task>> &tasks, bool reuse);

} // namespace arm_compute::graph
