#pragma once

#include "arm_compute/core/types/Extents.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// The inverse of CLSpaceToBatchLayer, with `crop_info` cut off the result.
class CLBatchToSpaceLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, int32_t block_shape_x, int32_t block_shape_y, ICLTensor *output,
                   const CropInfo &crop_info = CropInfo{});
    static Status validate(const ITensorInfo *input, int32_t block_shape_x, int32_t block_shape_y,
                           const ITensorInfo *output, const CropInfo &crop_info = CropInfo{});
    /// Each run reads the S32 `block_shape`, (x, y). The output must have its shape already.
    void configure(const ICLTensor *input, const ICLTensor *block_shape, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *block_shape, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
