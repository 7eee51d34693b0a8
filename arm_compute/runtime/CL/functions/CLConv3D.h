#pragma once

#include "arm_compute/function_info/Conv3dInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Convolves volumes of (channels, width, height, depth, batches) with weights of (filters, channels, width, height,
/// depth). `biases` may be null.
class CLConv3D : public ICLComposedFunction {
public:
    void configure(const ICLTensor *src, const ICLTensor *weights, const ICLTensor *biases, ICLTensor *dst,
                   const Conv3dInfo &conv3d_info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *src, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *dst, const Conv3dInfo &conv3d_info);
};

} // namespace arm_compute
