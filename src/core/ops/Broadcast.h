#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Requires the first inputs, which `names` name, and gives the shape that they all broadcast to.
Status broadcast(std::initializer_list<const char *> names, const Inputs &inputs, TensorShape &shape);

} // namespace arm_compute::ops
