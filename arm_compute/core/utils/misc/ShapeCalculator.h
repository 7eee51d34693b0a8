#pragma once

#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/ITensorInfo.h"
#include "arm_compute/core/Utils.h"

namespace arm_compute {
namespace misc {
namespace shape_calculator {

/// The shape of the image over which a convolution of stride 1 gives `out_dims`, if a deconvolution is written as that:
/// `input` with zeros between its pixels, and `padx` columns and `pady` rows around them.
TensorShape compute_deconvolution_upsampled_shape(const ITensorInfo &input, const ITensorInfo &weights, unsigned int sx,
                                                  unsigned int sy,
                                                  const std::pair<unsigned int, unsigned int> &out_dims, uint32_t &padx,
                                                  uint32_t &pady);
/// The shape of a deconvolution's output, given its width and height.
TensorShape compute_deconvolution_output_shape(const std::pair<unsigned int, unsigned int> &out_dims,
                                               const ITensorInfo &input, const ITensorInfo &weights);

} // namespace shape_calculator
} // namespace misc
} // namespace arm_compute
