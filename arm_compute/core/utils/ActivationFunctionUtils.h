#pragma once

#include "arm_compute/core/Types.h"

namespace arm_compute {

const std::string &string_from_activation_func(const ActivationFunction &act);

} // namespace arm_compute
