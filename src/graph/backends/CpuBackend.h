#pragma once

#include "src/graph/Backend.h"

namespace arm_compute::graph {

std::unique_ptr<Backend> make_cpu_backend(const GraphConfig &config);

} // namespace arm_compute::graph
