#pragma once

#include "arm_compute/core/types/Extents.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The inverse of NESpaceToBatchLayer, with `crop_info` cut off the result.
class NEBatchToSpaceLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, int32_t block_shape_x, int32_t block_shape_y, ITensor *output,
                   const CropInfo &crop_info = CropInfo{});
    static Status validate(const ITensorInfo *input, int32_t block_shape_x, int32_t block_shape_y,
                           const ITensorInfo *output, const CropInfo &crop_info = CropInfo{});
    /// Each run reads the S32 `block_shape`, (x, y). The output must have its shape already.
    void configure(const ITensor *input, const ITensor *block_shape, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *block_shape, const ITensorInfo *output);
};

} // namespace arm_compute
