#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Takes F32 boxes, (4, count) of x1, y1, x2 and y2, from the best score down to `score_threshold`. It skips one whose
/// intersection over union with one already taken is above `nms_threshold`. `indices` is S32, and -1 after the last.
class CPPNonMaximumSuppression : public IComposedFunction {
public:
    void configure(const ITensor *bboxes, const ITensor *scores, ITensor *indices, unsigned int max_output_size,
                   float score_threshold, float nms_threshold);
    static Status validate(const ITensorInfo *bboxes, const ITensorInfo *scores, const ITensorInfo *indices,
                           unsigned int max_output_size, float score_threshold, float nms_threshold);
};

} // namespace arm_compute
