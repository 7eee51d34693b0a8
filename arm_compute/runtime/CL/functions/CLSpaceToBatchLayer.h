#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Pads the images with zeros, and makes a batch of each position in a block, row by row. `padding_left` goes before
/// the width and the height, and `padding_right` after them.
class CLSpaceToBatchLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, int block_shape_x, int block_shape_y, const Size2D &padding_left,
                   const Size2D &padding_right, ICLTensor *output);
    static Status validate(const ITensorInfo *input, int block_shape_x, int block_shape_y, const Size2D &padding_left,
                           const Size2D &padding_right, const ITensorInfo *output);
    /// Each run reads the S32 `block_shape`, (x, y), and the 2x2 `paddings`, (left, right, top, bottom). The output
    /// must have its shape already.
    void configure(const ICLTensor *input, const ICLTensor *block_shape, const ICLTensor *paddings, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *block_shape, const ITensorInfo *paddings,
                           const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
