#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// Hard or soft non-maximum suppression in each class, and then a limit for each image. Scores are (classes, count),
/// where class 0 of several is the background. Boxes are (4 * classes, count), and with 8-bit scores QASYMM16 with
/// scale 0.125 and offset 0. `batch_splits_in` may be null, or say how many of the boxes each image has.
///
/// Results go by image, then class, then score, as far as `scores_out` has room, and the rest are 0. `keeps` has each
/// box's position in its image, and then -1. `batch_splits_out` counts each image's results, and `keeps_size`, U32
/// (classes, images), each class's.
class CPPBoxWithNonMaximaSuppressionLimit : public IComposedFunction {
public:
    CPPBoxWithNonMaximaSuppressionLimit(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *scores_in, const ITensor *boxes_in, const ITensor *batch_splits_in,
                   ITensor *scores_out, ITensor *boxes_out, ITensor *classes, ITensor *batch_splits_out = nullptr,
                   ITensor *keeps = nullptr, ITensor *keeps_size = nullptr, BoxNMSLimitInfo info = BoxNMSLimitInfo());
    static Status validate(const ITensorInfo *scores_in, const ITensorInfo *boxes_in,
                           const ITensorInfo *batch_splits_in, const ITensorInfo *scores_out,
                           const ITensorInfo *boxes_out, const ITensorInfo *classes,
                           const ITensorInfo *batch_splits_out = nullptr, const ITensorInfo *keeps = nullptr,
                           const ITensorInfo *keeps_size = nullptr, BoxNMSLimitInfo info = BoxNMSLimitInfo());
};

} // namespace arm_compute
