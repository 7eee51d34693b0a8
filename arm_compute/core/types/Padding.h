#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace arm_compute {

/// Numbers of elements around the two innermost dimensions.
struct BorderSize {
    constexpr BorderSize() noexcept = default;
    constexpr explicit BorderSize(unsigned int all) noexcept : BorderSize(all, all) {}
    constexpr BorderSize(unsigned int top_bottom, unsigned int left_right) noexcept
        : BorderSize(top_bottom, left_right, top_bottom, left_right)
    {
    }
    constexpr BorderSize(unsigned int t, unsigned int r, unsigned int b, unsigned int l) noexcept
        : top(t), right(r), bottom(b), left(l)
    {
    }

    constexpr bool operator==(const BorderSize &other) const
    {
        return top == other.top && right == other.right && bottom == other.bottom && left == other.left;
    }
    constexpr bool operator!=(const BorderSize &other) const { return !(*this == other); }
    constexpr bool empty() const { return *this == BorderSize(0); }
    constexpr bool uniform() const { return *this == BorderSize(top); }

    unsigned int top = 0;
    unsigned int right = 0;
    unsigned int bottom = 0;
    unsigned int left = 0;
};

using PaddingSize = BorderSize;

/// REFLECT mirrors about the edge element; SYMMETRIC repeats it.
enum class PaddingMode { CONSTANT, REFLECT, SYMMETRIC };

/// The elements added before and after one dimension.
using PaddingInfo = std::pair<uint32_t, uint32_t>;
using PaddingList = std::vector<PaddingInfo>;

} // namespace arm_compute
