#pragma once

#include "arm_compute/core/types/Coordinates2D.h"
#include "arm_compute/core/types/Sampling.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Cuts boxes from NHWC images, and resizes each to `crop_size` in F32. `boxes` is (4, count): the top, left, bottom
/// and right as fractions of the image, which are rounded to pixels. `box_ind` gives each box's image, and one out of
/// range makes the run throw. What lies outside the image or the box is `extrapolation_value`.
class NECropResize : public IComposedFunction {
public:
    void configure(const ITensor *input, const ITensor *boxes, const ITensor *box_ind, ITensor *output,
                   Coordinates2D crop_size, InterpolationPolicy method = InterpolationPolicy::BILINEAR,
                   float extrapolation_value = 0);
    static Status validate(const ITensorInfo *input, const ITensorInfo *boxes, const ITensorInfo *box_ind,
                           const ITensorInfo *output, Coordinates2D crop_size,
                           InterpolationPolicy method = InterpolationPolicy::BILINEAR, float extrapolation_value = 0);
};

} // namespace arm_compute
