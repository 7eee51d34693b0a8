#pragma once

#include <string>

namespace arm_compute {

/// "arm_compute_version=v<API version> Build options: {...} Git hash=..."
std::string build_information();

} // namespace arm_compute
