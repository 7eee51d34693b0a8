#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Cuts each region of an image into `bins`, and gives an image with a pixel for each bin. Regions is F32 (5, count):
/// the image's number, then x1, y1, x2 and y2. A bin outside its image, or of an image that does not exist, gives 0.
struct RegionPooling {
    static constexpr const char *name = "RegionPooling";
    enum Input { Src, Regions };
    enum class Kind {
        Max,     ///< Of whole pixels.
        Aligned, ///< The mean of a grid of bilinear samples. Those past the last pixel take its value.
    };

    Kind kind = Kind::Max;
    Size2D bins{1, 1};
    float scale = 1.f; ///< From the regions' coordinates to pixels.
    /// Along each side of a bin. 0 means the side's length rounded up, but no more than the image's.
    size_t samples = 0;
};

Status infer(const RegionPooling &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
