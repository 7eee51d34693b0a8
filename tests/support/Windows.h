#pragma once

#include "arm_compute/core/Types.h"
#include "tests/support/Random.h"

#include <string>

namespace arm_compute::test {

/// An image, and a kernel that slides over it.
struct SlidingWindow {
    Size2D image, kernel;
    PadStrideInfo steps;
    Size2D dilation{1, 1};

    /// With the padding that keeps the size at stride 1.
    static SlidingWindow same(size_t width, size_t height, unsigned kernel, unsigned stride = 1);
    /// Any stride, dilation, padding and rounding with which the kernel fits.
    static SlidingWindow any(Random &random, size_t max_image, size_t max_kernel);
    /// Any padding, for a square kernel without dilation.
    static SlidingWindow square(Random &random, size_t max_image, unsigned kernel, unsigned stride);

    std::string text() const;
};

} // namespace arm_compute::test
