#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Moves and resizes `boxes`, (4, count) of x1, y1, x2 and y2, and clips them to the image. `deltas` is (4 * classes,
/// count): the shifts of the centre in widths and heights, then the logarithms of the factors on those, each times its
/// weight. `pred_boxes` has that shape too.
///
/// With 8-bit deltas, the boxes are QASYMM16 with scale 0.125 and offset 0.
class NEBoundingBoxTransform : public IComposedFunction {
public:
    void configure(const ITensor *boxes, ITensor *pred_boxes, const ITensor *deltas,
                   const BoundingBoxTransformInfo &info);
    static Status validate(const ITensorInfo *boxes, const ITensorInfo *pred_boxes, const ITensorInfo *deltas,
                           const BoundingBoxTransformInfo &info);
};

} // namespace arm_compute
