// Rules shared by the operators that multiply a source by weights.
#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// A tensor, and what messages call it.
struct Operand {
    const char *name;
    const ITensorInfo *info;
};

/// Checks that the types go together, and that per-channel weights have `outputs` scales. The bias may be absent.
Status require_product_types(Operand src, Operand weights, Operand bias, size_t outputs, WeightFormat format);

/// The same for a layer, whose bias has one value for each output.
Status require_layer_operands(const ITensorInfo &src, const ITensorInfo &weights, const ITensorInfo *bias,
                              size_t outputs, WeightFormat format);

/// Checks the images and the filters of a convolution, which share one layout.
Status require_images_and_filters(const ITensorInfo *src, const ITensorInfo *weights);

/// Checks that the channels and the filters fall into `groups` equal groups.
Status require_groups(size_t groups, const ImageShape &image, const ImageShape &filters);

} // namespace arm_compute::ops
