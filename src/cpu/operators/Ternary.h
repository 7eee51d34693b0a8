#pragma once

#include "src/core/kernels/Ternary.h"

namespace arm_compute::cpu {

const kernels::TernaryKernel *ternary_kernel(kernels::Ternary function, size_t element_size = sizeof(float));

} // namespace arm_compute::cpu
