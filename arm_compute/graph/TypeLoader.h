#pragma once

#include "arm_compute/graph/Types.h"

#include <istream>
#include <string>

namespace arm_compute {

/// NHWC or NCHW, in any case. Throws std::invalid_argument for another name.
DataLayout data_layout_from_name(const std::string &name);
std::istream &operator>>(std::istream &stream, DataLayout &layout);

namespace graph {

/// NEON, CL or CLVK, in any case. Throws std::invalid_argument for another name.
Target target_from_name(const std::string &name);
std::istream &operator>>(std::istream &stream, Target &target);

} // namespace graph
} // namespace arm_compute
