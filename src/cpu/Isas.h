#pragma once

#include "src/core/kernels/KernelList.h"

#include <vector>

namespace arm_compute::cpu {

struct Isa {
    const char *name;
    void (*list_kernels)(kernels::KernelList &list); ///< Null if it is not in this build.
    bool runs;                                       ///< In this build, and on this CPU.
    bool last_resort = false; ///< Slower here than the ISAs before it, for the kernels that both have.
};

/// The ISAs of this architecture, oldest first. ARM_COMPUTE_ISA allows the one that it names and those before it.
std::vector<Isa> known_isas();

} // namespace arm_compute::cpu
