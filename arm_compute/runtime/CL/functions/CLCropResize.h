#pragma once

#include "arm_compute/core/types/Coordinates2D.h"
#include "arm_compute/core/types/Sampling.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Cuts boxes from NHWC images, and resizes each to `crop_size` in F32. `boxes` is (4, count): the top, left, bottom
/// and right as fractions of the image, which are rounded to pixels. `box_ind` gives each box's image, and one out of
/// range makes the run throw. What lies outside the image or the box is `extrapolation_value`.
class CLCropResize : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, const ICLTensor *boxes, const ICLTensor *box_ind, ICLTensor *output,
                   Coordinates2D crop_size, InterpolationPolicy method = InterpolationPolicy::BILINEAR,
                   float extrapolation_value = 0);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *boxes, const ITensorInfo *box_ind,
                           const ITensorInfo *output, Coordinates2D crop_size,
                           InterpolationPolicy method = InterpolationPolicy::BILINEAR, float extrapolation_value = 0);
};

} // namespace arm_compute
