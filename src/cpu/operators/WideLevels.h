// The operators on QSYMM16, which has no kernels of its own.
#pragma once

#include "src/cpu/Activator.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

/// As `Table`, from one scale of QSYMM16 to another. The entries are in the order of the inputs' bits.
std::vector<int16_t> wide_table(const Formula &formula, float from_scale, float to_scale);

/// Each is the `make` for an output of QSYMM16. A file and a name each let a reduced build keep one alone.
Status make_wide_activation(const ops::Activation &op, const ops::Inputs &inputs, const ITensorInfo &output,
                            OperatorPtr &result);
Status make_wide_arithmetic(const ops::Arithmetic &op, const ops::Inputs &inputs, const ITensorInfo &output,
                            OperatorPtr &result);
Status make_wide_quantize(const ops::Quantize &op, const ops::Inputs &inputs, const ITensorInfo &output,
                          OperatorPtr &result);

} // namespace arm_compute::cpu
