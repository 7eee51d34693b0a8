#pragma once

#include "arm_compute/core/types/Extents.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Repeats the whole input along each dimension.
class NETile : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const Multiples &multiples);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Multiples &multiples);
};

} // namespace arm_compute
