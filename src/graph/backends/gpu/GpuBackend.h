#pragma once

#include "src/graph/Backend.h"

namespace arm_compute::graph {

/// On CLScheduler's device, which it opens if need be.
std::unique_ptr<Backend> make_gpu_backend(const GraphConfig &config);

} // namespace arm_compute::graph
