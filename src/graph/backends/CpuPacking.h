#pragma once

#include "src/cpu/Operator.h"

namespace arm_compute::graph {

/// `Task::packing` on the CPU: the kernel, and those parameters that the order of the packed weights depends on.
std::string cpu_packing(const ops::Description &description, const ops::Inputs &inputs, const cpu::Operator &op);

} // namespace arm_compute::graph
