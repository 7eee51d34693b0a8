#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// As NEBoundingBoxTransform, on the device.
class CLBoundingBoxTransform : public ICLComposedFunction {
public:
    void configure(const ICLTensor *boxes, ICLTensor *pred_boxes, const ICLTensor *deltas,
                   const BoundingBoxTransformInfo &info);
    static Status validate(const ITensorInfo *boxes, const ITensorInfo *pred_boxes, const ITensorInfo *deltas,
                           const BoundingBoxTransformInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
