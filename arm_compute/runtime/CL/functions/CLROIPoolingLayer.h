#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// As NEROIPoolingLayer, on the device.
class CLROIPoolingLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, const ICLTensor *rois, const ICLTensor *output,
                   const ROIPoolingLayerInfo &pool_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *rois, const ITensorInfo *output,
                           const ROIPoolingLayerInfo &pool_info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
