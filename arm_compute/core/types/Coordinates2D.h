#pragma once

#include <cstdint>

namespace arm_compute {

struct Coordinates2D {
    int32_t x, y;
};

} // namespace arm_compute
