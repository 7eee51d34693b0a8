#pragma once

#include <string_view>

namespace arm_compute::gpu {

/// The text of src/core/CL/NAME.cl.
std::string_view template_source(std::string_view name);

} // namespace arm_compute::gpu
