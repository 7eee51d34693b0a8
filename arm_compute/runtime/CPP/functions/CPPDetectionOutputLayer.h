#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The end of a Caffe SSD. It decodes `input_loc`, (4 * num_loc_classes * boxes, images), against the output of a
/// PriorBoxLayer. In each class of `input_conf`, (classes * boxes, images), the top_k scores above the threshold go
/// through non-maximum suppression, and each image keeps the best keep_top_k of all its classes.
///
/// The output is F32 (7, keep_top_k * images). A row is the image, the class, the score, x1, y1, x2 and y2; rows go by
/// image, then class, then score. The rows after the last detection are all 0.
class CPPDetectionOutputLayer : public IComposedFunction {
public:
    void configure(const ITensor *input_loc, const ITensor *input_conf, const ITensor *input_priorbox, ITensor *output,
                   DetectionOutputLayerInfo info = DetectionOutputLayerInfo());
    static Status validate(const ITensorInfo *input_loc, const ITensorInfo *input_conf,
                           const ITensorInfo *input_priorbox, const ITensorInfo *output,
                           DetectionOutputLayerInfo info = DetectionOutputLayerInfo());
};

} // namespace arm_compute
