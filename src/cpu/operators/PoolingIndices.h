#pragma once

#include "src/core/ops/Pooling.h"

#include <array>

namespace arm_compute::cpu {

/// What one channel, column, row and plane add to the index of a maximum.
inline std::array<size_t, 4> pooling_index_steps(const ops::Pooling &op, const ITensorInfo &src)
{
    const Size2D window = op.window(src);
    if (op.info.use_kernel_indices) return {0, 1, window.width, window.area()};
    const size_t first = src.dimension(0), plane = first * src.dimension(1);
    if (op.layout(src) == DataLayout::NHWC) return {1, first, plane, 0};
    return {plane, 1, first, 0};
}

} // namespace arm_compute::cpu
