#pragma once

#include <cstdint>

namespace arm_compute::kernels {

/// What the levels of an integer type stand for: scale * (level - zero_point). Floats ignore it.
struct Affine {
    float scale = 1.f;
    int32_t zero_point = 0;
};

} // namespace arm_compute::kernels
