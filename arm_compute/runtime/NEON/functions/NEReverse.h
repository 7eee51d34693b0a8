#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Reverses the dimensions that the U32 or S32 vector `axis` lists when the function runs. With `use_inverted_axis`, 0
/// is the slowest dimension.
class NEReverse : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const ITensor *axis, bool use_inverted_axis = false);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *axis,
                           bool use_inverted_axis = false);
};

} // namespace arm_compute
