#pragma once

#include "src/graph/Network.h"

namespace arm_compute::graph {

/// Those of a product or convolution by the direct method, padding included; 0 for other operators.
uint64_t multiply_adds(const Network &network, const Node &node);

} // namespace arm_compute::graph
