#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The same as CPPDetectionPostProcessLayer.
class NEDetectionPostProcessLayer : public IComposedFunction {
public:
    NEDetectionPostProcessLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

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
