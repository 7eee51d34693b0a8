// The log of a build with logging=1.
#pragma once

#include "src/cpu/Operator.h"

namespace arm_compute::cpu {

#ifdef ARM_COMPUTE_LOGGING_ENABLED
constexpr bool logs_operators = true;
#else
constexpr bool logs_operators = false;
#endif

/// Writes a line to standard error: the operator, its inputs, and the kernel of `made` or else why it was refused.
void log_operator(const ops::Description &op, const ops::Inputs &inputs, const Status &status, const Operator *made);

} // namespace arm_compute::cpu
