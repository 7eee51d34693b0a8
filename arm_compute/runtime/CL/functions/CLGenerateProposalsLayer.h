#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// As NEGenerateProposalsLayer, on the device. The suppression alone runs on the host, so a run waits for the device.
class CLGenerateProposalsLayer : public ICLComposedFunction {
public:
    CLGenerateProposalsLayer(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(const ICLTensor *scores, const ICLTensor *deltas, const ICLTensor *anchors, ICLTensor *proposals,
                   ICLTensor *scores_out, ICLTensor *num_valid_proposals, const GenerateProposalsInfo &info);
    static Status validate(const ITensorInfo *scores, const ITensorInfo *deltas, const ITensorInfo *anchors,
                           const ITensorInfo *proposals, const ITensorInfo *scores_out,
                           const ITensorInfo *num_valid_proposals, const GenerateProposalsInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
