#pragma once

#include <cstddef>
#include <string>

namespace arm_compute {

class Size2D {
public:
    Size2D() = default;
    Size2D(size_t w, size_t h) noexcept : width(w), height(h) {}

    size_t x() const { return width; }
    size_t y() const { return height; }
    size_t area() const { return width * height; }
    bool operator==(const Size2D &other) const { return width == other.width && height == other.height; }
    bool operator!=(const Size2D &other) const { return !(*this == other); }
    std::string to_string() const { return std::to_string(width) + "x" + std::to_string(height); }

    size_t width = 0;
    size_t height = 0;
};

} // namespace arm_compute
