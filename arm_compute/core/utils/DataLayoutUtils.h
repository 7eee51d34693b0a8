#pragma once

#include "arm_compute/core/Types.h"

namespace arm_compute {

const std::string &string_from_data_layout(DataLayout layout);

} // namespace arm_compute
