#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "tests/support/Expected.h"

#include <vector>

namespace arm_compute::test {

/// Each of the 16 functions, with parameters that matter.
const std::vector<ActivationLayerInfo> &all_activations();

/// The definition of each function. A disabled activation returns `x`.
double activate(const ActivationLayerInfo &activation, double x);

/// Carries the tolerance of `x` through the function, and adds the function's own error in a type of this `epsilon`.
Approximate activate(const ActivationLayerInfo &activation, const Approximate &x, double epsilon);

} // namespace arm_compute::test
