#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The box from `starts` up to but without `ends`. Any negative end stands for the end of its dimension.
class NESlice : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const Coordinates &starts, const Coordinates &ends);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Coordinates &starts,
                           const Coordinates &ends);
};

} // namespace arm_compute
