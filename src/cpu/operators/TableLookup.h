#pragma once

#include "src/cpu/Activator.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

/// An operator that takes each level of its one input through `table`.
OperatorPtr table_lookup(const Table &table);

} // namespace arm_compute::cpu
