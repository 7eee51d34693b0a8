#pragma once

namespace arm_compute {

/// The vendor's OpenCL driver, or OpenCL layered on Vulkan.
enum class CLBackendType { Native, Clvk };

} // namespace arm_compute
