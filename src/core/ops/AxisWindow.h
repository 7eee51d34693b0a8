#pragma once

#include <cstddef>

namespace arm_compute::ops {

/// How a window slides along one axis, such as the depth of a volume, for which `PadStrideInfo` has no room.
struct AxisWindow {
    size_t stride = 1, dilation = 1;
    size_t before = 0, after = 0; ///< Padding.
};

} // namespace arm_compute::ops
