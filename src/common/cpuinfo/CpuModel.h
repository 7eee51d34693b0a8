#pragma once

#include "arm_compute/core/CPP/CPPTypes.h"
#include "src/common/cpuinfo/CpuIsaInfo.h"

#include <cstdint>

namespace arm_compute {
namespace cpuinfo {

/// The core that a MIDR_EL1 value names, or else the generic model for its instructions.
CPUModel model_from_midr(uint32_t midr, const CpuIsaInfo &isa);

} // namespace cpuinfo
} // namespace arm_compute
