#pragma once

#include "src/core/ops/Unary.h"

namespace arm_compute::cpu {

/// For tables, on which no ISA or device may have a say.
double unary_value(const ops::Unary &op, double x);

} // namespace arm_compute::cpu
