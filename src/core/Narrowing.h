#pragma once

#include <cstdint>

namespace arm_compute::kernels {

/// The last step of requantization: add the zero point, clamp, and write a byte. All three numbers are those of a
/// signed result, so 128 less than an unsigned tensor's.
struct Narrowing {
    int16_t zero_point = 0;
    int8_t min = INT8_MIN, max = INT8_MAX;
    bool is_unsigned = false;
};

} // namespace arm_compute::kernels
