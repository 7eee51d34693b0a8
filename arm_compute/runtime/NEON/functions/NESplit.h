#pragma once

#include "arm_compute/runtime/CPP/functions/CPPSplit.h"
#include "arm_compute/runtime/NEON/functions/NESlice.h"

namespace arm_compute {

/// Cuts a tensor into parts along one axis.
class NESplit : public CPPSplit<NESlice> {};

} // namespace arm_compute
