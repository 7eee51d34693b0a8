#pragma once

#include "arm_compute/core/Size2D.h"

namespace arm_compute {

class Size3D {
public:
    Size3D() = default;
    Size3D(size_t w, size_t h, size_t d) noexcept : width(w), height(h), depth(d) {}

    size_t x() const { return width; }
    size_t y() const { return height; }
    size_t z() const { return depth; }
    bool operator==(const Size3D &other) const { return x() == other.x() && y() == other.y() && z() == other.z(); }
    bool operator!=(const Size3D &other) const { return !(*this == other); }
    std::string to_string() const { return Size2D(width, height).to_string() + "x" + std::to_string(depth); }

    size_t width = 0;
    size_t height = 0;
    size_t depth = 0;
};

} // namespace arm_compute
