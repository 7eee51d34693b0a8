// What ACL's API lets a caller ask about a matrix operator before configuring it.
#pragma once

#include "src/core/ops/Convolution.h"

namespace arm_compute::cpu {

/// The format that this CPU's best kernel reads in place, or UNSPECIFIED if there is none for the type. Only with
/// `in_blocks` may it keep several elements of depth together.
WeightFormat fixed_weight_format(DataType type, bool fast_math, bool in_blocks);

/// Whether the convolution would run as Winograd. The inputs must be valid.
bool prefers_winograd(const ops::Convolution &op, const ops::Inputs &inputs);

} // namespace arm_compute::cpu
