#pragma once

#include <string>

namespace arm_compute::gpu {

/// Why there is no OpenCL platform; empty if there is one.
const std::string &driver_failure();

} // namespace arm_compute::gpu
