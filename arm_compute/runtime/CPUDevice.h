#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace arm_compute {

/// The CPU as this library sees it, under ARM_COMPUTE_ISA and ARM_COMPUTE_CACHES.
struct CPUDeviceInfo {
    struct Isa {
        std::string name;
        std::vector<std::string> kernels;
    };

    std::vector<std::string> features; ///< What the hardware has, whether or not this build uses it.
    std::vector<Isa> isas;             ///< Those that operators choose from, the preferred one first.
    size_t l1_bytes = 0, l2_bytes = 0;
    unsigned int cpus = 0, default_threads = 0;
};

/// Throws if either variable is not valid.
CPUDeviceInfo cpu_device();

} // namespace arm_compute
