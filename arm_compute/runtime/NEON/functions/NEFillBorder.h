#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/types/Sampling.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Writes `border_width` elements of the padding around each plane of a tensor, or as many as it has when the function
/// runs. BorderMode::UNDEFINED writes nothing.
class NEFillBorder : public IComposedFunction {
public:
    void configure(ITensor *input, unsigned int border_width, BorderMode border_mode,
                   const PixelValue &constant_border_value = PixelValue());
};

} // namespace arm_compute
