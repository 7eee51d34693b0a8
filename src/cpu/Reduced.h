// How a reduced build refuses what it lacks.
#pragma once

#include "src/core/ops/Description.h"

namespace arm_compute::cpu {

Status refuse_left_out(const char *op);

/// Refuses if the build left out fixed weight formats.
Status require_fixed_formats();

/// Refuses operands of a type, or weights in a format, that the build left out.
Status require_built(const ops::Description &op, const ops::Inputs &inputs, const ITensorInfo &output);

} // namespace arm_compute::cpu
