// Choosing a product kernel, and feeding it blocks that fit the caches.
#pragma once

#include "src/core/kernels/Gemm.h"

namespace arm_compute::cpu {

/// Roughly what one core fetches in a cycle from beyond its own caches. Measured on a Skylake server; Arm boards are
/// in the same range.
constexpr double far_bytes_per_cycle = 4;

/// The cycles that the multiplies take, counting the lanes that a narrow matrix leaves idle.
double product_cycles(const kernels::GemmKernel &kernel, size_t rows, size_t depth, size_t columns);

/// The cycles of work whose weights are fetched while it computes.
double overlapped(double compute_cycles, size_t weight_bytes);

/// The best kernel of the preferred ISA that has one for `type`, or null.
const kernels::GemmKernel *choose_gemm(DataType type, size_t rows);

/// Runs `task` a strip of columns at a time, cutting a deep strip so that its weights stay in cache for all the rows.
/// The cuts do not depend on the rows or columns. The weights from `task.b` to `weights_end` are fetched ahead.
void multiply(const kernels::GemmKernel &kernel, const kernels::GemmTask &task, const void *weights_end);

} // namespace arm_compute::cpu
