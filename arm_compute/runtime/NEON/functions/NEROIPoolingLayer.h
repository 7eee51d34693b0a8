#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Rounds each region to whole pixels, cuts it into bins of the pooled size, and gives the maximum of each.
///
/// `rois` is U16 (5, count): the image's number, then x1, y1, x2 and y2. A bin with no pixels, or of an image that does
/// not exist, gives 0.
class NEROIPoolingLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, const ITensor *rois, const ITensor *output,
                   const ROIPoolingLayerInfo &pool_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *rois, const ITensorInfo *output,
                           const ROIPoolingLayerInfo &pool_info);
};

} // namespace arm_compute
