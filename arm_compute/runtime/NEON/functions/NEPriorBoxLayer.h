#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The prior boxes of an SSD, for the cells of the feature map `input1` in the image `input2`. Only their shapes are
/// read, so `configure` works the boxes out and a run copies them.
///
/// The output is F32 (4 * boxes, 2): x1, y1, x2 and y2 as fractions of the image, and below them the variances. For
/// each min_size a cell has a square, the square of sqrt(min_size * max_size) if there is one, and a box for each other
/// aspect ratio. An `img_size` of 0 means that of `input2`, and `steps` of 0 spread the cells over the image.
class NEPriorBoxLayer : public IComposedFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output, const PriorBoxLayerInfo &info);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const PriorBoxLayerInfo &info);
};

} // namespace arm_compute
