#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// The regions that one image proposes. Each of the `anchors`, (4, A), is put at each cell of `scores`, which has A
/// channels, and transformed by its 4 channels of `deltas`. Those with a positive score and sides of min_size *
/// im_scale go through non-maximum suppression, which keeps at most the smaller of pre_nms_topN and post_nms_topN.
///
/// `proposals` is (5, rows) of 0, x1, y1, x2 and y2, best first. It and `scores_out` may have more rows than can be
/// kept; those from the U32 `num_valid_proposals` on are 0. With 8-bit scores, anchors are QSYMM16 and proposals
/// QASYMM16.
class NEGenerateProposalsLayer : public IComposedFunction {
public:
    NEGenerateProposalsLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ITensor *scores, const ITensor *deltas, const ITensor *anchors, ITensor *proposals,
                   ITensor *scores_out, ITensor *num_valid_proposals, const GenerateProposalsInfo &info);
    static Status validate(const ITensorInfo *scores, const ITensorInfo *deltas, const ITensorInfo *anchors,
                           const ITensorInfo *proposals, const ITensorInfo *scores_out,
                           const ITensorInfo *num_valid_proposals, const GenerateProposalsInfo &info);
};

} // namespace arm_compute
