// The kernels that this CPU can run, by ISA and family.
#pragma once

#include "arm_compute/core/Error.h"
#include "src/core/kernels/KernelList.h"

#include <string>
#include <vector>

namespace arm_compute::cpu {

/// Refuses an ARM_COMPUTE_ISA that names no ISA, and a CPU that can run none of this build's kernels.
Status check_isa();

/// The ISAs in this build that the CPU has and that ARM_COMPUTE_ISA allows, the preferred one first.
std::vector<std::string> usable_isas();

/// While it lives, operators that this thread configures behave as under ARM_COMPUTE_ISA=`isa`, and prefer `isa`.
class ScopedIsa {
public:
    explicit ScopedIsa(const std::string &isa);
    ~ScopedIsa();
    ScopedIsa(const ScopedIsa &) = delete;
    ScopedIsa &operator=(const ScopedIsa &) = delete;

private:
    const void *previous_;
};

/// Whether a kernel belongs to the ISA that a ScopedIsa names, and so should be chosen even over a faster one.
bool is_preferred(const void *kernel);

std::vector<const void *> usable_kernels(kernels::Family family);

/// The usable kernels of a family, those of the preferred ISA first. They live as long as the process.
template <typename Kernel>
std::vector<const Kernel *> usable_kernels()
{
    std::vector<const Kernel *> result;
    for (const void *kernel : usable_kernels(Kernel::family)) result.push_back(static_cast<const Kernel *>(kernel));
    return result;
}

/// The first usable kernel that `suits`, or null.
template <typename Kernel, typename Predicate>
const Kernel *find_kernel(Predicate suits)
{
    for (const void *kernel : usable_kernels(Kernel::family))
        if (suits(*static_cast<const Kernel *>(kernel))) return static_cast<const Kernel *>(kernel);
    return nullptr;
}

} // namespace arm_compute::cpu
