#pragma once

#include "arm_compute/core/Coordinates.h"
#include <vector>

namespace arm_compute {

/// A step for each dimension, which may be negative.
using BiStrides = Coordinates;
/// How often each dimension is repeated.
using Multiples = std::vector<uint32_t>;

/// Numbers of elements around an image.
struct Padding2D {
    Padding2D() = default;
    Padding2D(size_t l, size_t r, size_t t, size_t b) : left(l), right(r), top(t), bottom(b) {}

    size_t left = 0, right = 0, top = 0, bottom = 0;
};

using CropInfo = Padding2D;

/// Numbers of elements around a volume.
struct Padding3D {
    Padding3D() noexcept = default;
    Padding3D(size_t pad_x, size_t pad_y, size_t pad_z) : Padding3D(pad_x, pad_x, pad_y, pad_y, pad_z, pad_z) {}
    Padding3D(size_t l, size_t r, size_t t, size_t b, size_t before, size_t behind)
        : left(l), right(r), top(t), bottom(b), front(before), back(behind)
    {
    }

    size_t left = 0, right = 0, top = 0, bottom = 0, front = 0, back = 0;
};

} // namespace arm_compute
