#pragma once

#include "arm_compute/runtime/CL/functions/CLSlice.h"
#include "arm_compute/runtime/CPP/functions/CPPSplit.h"

namespace arm_compute {

/// Cuts a tensor into parts along one axis.
class CLSplit : public CPPSplit<CLSlice, ICLTensor> {};

} // namespace arm_compute
