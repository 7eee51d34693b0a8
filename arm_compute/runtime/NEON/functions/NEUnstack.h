#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Output i is the part of `input` at position i along `axis`, without that dimension. Parts or outputs that are left
/// over are ignored.
class NEUnstack : public IComposedFunction {
public:
    void configure(const ITensor *input, const std::vector<ITensor *> &output_vector, int axis);
    static Status validate(const ITensorInfo *input, const std::vector<ITensorInfo *> &output_vector, int axis);
};

} // namespace arm_compute
