#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Resamples each region to an image of the pooled size, whose pixels are means of sampling_ratio^2 bilinear samples. A
/// ratio of 0 takes about one sample for each pixel of the input.
///
/// `rois` is (5, count): the image's number, then x1, y1, x2 and y2. With an 8-bit input it is QASYMM16 with scale
/// 0.125 and offset 0, and the number is not scaled. A bin outside the image, or of an image that does not exist, gives
/// 0.
class NEROIAlignLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, const ITensor *rois, ITensor *output, const ROIPoolingLayerInfo &pool_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *rois, const ITensorInfo *output,
                           const ROIPoolingLayerInfo &pool_info);
};

} // namespace arm_compute
