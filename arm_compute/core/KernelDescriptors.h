#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/types/Sampling.h"

namespace arm_compute {

/// How an image is resized.
struct ScaleKernelInfo {
    ScaleKernelInfo(InterpolationPolicy interpolation, BorderMode border, PixelValue border_value = PixelValue(),
                    SamplingPolicy sampling = SamplingPolicy::CENTER, bool padding = true, bool corners_aligned = false,
                    DataLayout layout = DataLayout::UNKNOWN) noexcept
        : interpolation_policy(interpolation), border_mode(border), constant_border_value(border_value),
          sampling_policy(sampling), use_padding(padding), align_corners(corners_aligned), data_layout(layout)
    {
    }

    InterpolationPolicy interpolation_policy;
    BorderMode border_mode;
    PixelValue constant_border_value; ///< Read as the type of the input.
    SamplingPolicy sampling_policy;
    bool use_padding;       ///< Has no effect.
    bool align_corners;     ///< Needs SamplingPolicy::TOP_LEFT.
    DataLayout data_layout; ///< UNKNOWN means that of the input.
};

} // namespace arm_compute
