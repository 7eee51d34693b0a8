#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The end of a TFLite SSD, for one image. Encodings and anchors are (4, boxes) of y, x, height and width. Scores are
/// (1 + classes, boxes), the background first. With use_regular_nms each class is suppressed apart. Otherwise a box
/// competes with its best score, and a winner gets a row for each of its best max_classes_per_detection classes.
///
/// The outputs are F32, with max_detections * max_classes_per_detection rows, best first. A box is y1, x1, y2 and x2,
/// and classes count from 0 after the background. The rows from `num_detection` on are 0.
class CPPDetectionPostProcessLayer : public IComposedFunction {
public:
    CPPDetectionPostProcessLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *input_box_encoding, const ITensor *input_score, const ITensor *input_anchors,
                   ITensor *output_boxes, ITensor *output_classes, ITensor *output_scores, ITensor *num_detection,
                   DetectionPostProcessLayerInfo info = DetectionPostProcessLayerInfo());
    static Status validate(const ITensorInfo *input_box_encoding, const ITensorInfo *input_score,
                           const ITensorInfo *input_anchors, const ITensorInfo *output_boxes,
                           const ITensorInfo *output_classes, const ITensorInfo *output_scores,
                           const ITensorInfo *num_detection,
                           DetectionPostProcessLayerInfo info = DetectionPostProcessLayerInfo());
};

} // namespace arm_compute
