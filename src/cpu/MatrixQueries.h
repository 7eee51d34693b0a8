// What ACL's API lets a caller ask about a matrix operator before configuring it.
#pragma once

#include "src/core/ops/Convolution.h"

namespace arm_compute::cpu {

/// The one format that this CPU's kernels read in place, or UNSPECIFIED if there is none for the type.
WeightFormat fixed_weight_format(DataType type, bool fast_math);

/// Whether the convolution would run as Winograd. The inputs must be valid.
bool prefers_winograd(const ops::Convolution &op, const ops::Inputs &inputs);

} // namespace arm_compute::cpu
