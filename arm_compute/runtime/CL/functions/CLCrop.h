#pragma once

#include "arm_compute/core/Window.h"
#include "arm_compute/core/types/Coordinates2D.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// The pixels of one NHWC image from `start` to `end`, both included, cast to F32. They are mirrored where `end` comes
/// first, and `extrapolation_value` outside the image. With an `output_window` of their shape, only that is written.
class CLCrop : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, Coordinates2D start, Coordinates2D end,
                   uint32_t batch_index, float extrapolation_value = 0, Window *output_window = nullptr);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, Coordinates2D start, Coordinates2D end,
                           uint32_t batch_index, float extrapolation_value = 0, Window *output_window = nullptr);
};

} // namespace arm_compute
