#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// How a window slides along the depth of a volume, (channels, width, height, depth, batches).
struct DepthWindow {
    size_t stride = 1, dilation = 1;
    size_t before = 0, after = 0; ///< Padding.
};

} // namespace arm_compute::ops
