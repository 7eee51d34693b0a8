#pragma once

#include "src/core/kernels/Arithmetic.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

/// `Arithmetic` for plain integers and F64.
Status make_plain_arithmetic(const ops::Arithmetic &op, kernels::Operation operation, const ops::Inputs &inputs,
                             OperatorPtr &result);

} // namespace arm_compute::cpu
