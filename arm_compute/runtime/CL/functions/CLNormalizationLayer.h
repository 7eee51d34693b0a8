#pragma once

#include "arm_compute/core/types/NormalizationLayerInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Local response normalization. NormalizationLayerInfo has the formula; its size must be odd.
class CLNormalizationLayer : public ICLComposedFunction {
public:
    void configure(ICLTensor *input, ICLTensor *output, const NormalizationLayerInfo &norm_info);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output,
                           const NormalizationLayerInfo &norm_info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
