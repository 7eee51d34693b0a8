#pragma once

#include <cstddef>

namespace arm_compute::kernels {

/// How a filter moves along one axis: tap t of output o reads input o * stride + t * dilation - padding.
struct Axis {
    size_t input = 1, output = 1, taps = 1, stride = 1, dilation = 1, padding = 0;
};

struct SlidingWindow {
    Axis x, y;
};

/// A rectangle of output pixels.
struct Patch {
    size_t left, top, width, height;
};

} // namespace arm_compute::kernels
