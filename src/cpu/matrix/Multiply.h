#pragma once

#include "src/core/kernels/Gemm.h"

namespace arm_compute::cpu {

/// Runs `task` a strip of columns at a time, cutting a deep strip so that its weights stay in cache for all the rows.
/// The cuts do not depend on the rows or columns. The weights from `task.b` to `weights_end` are fetched ahead.
void multiply(const kernels::GemmKernel &kernel, const kernels::GemmTask &task, const void *weights_end);

/// Moves the parts of `task` that have a value for each column `columns` to the right; the weights are not among them.
void skip_columns(const kernels::GemmKernel &kernel, kernels::GemmTask &task, size_t columns);

} // namespace arm_compute::cpu
