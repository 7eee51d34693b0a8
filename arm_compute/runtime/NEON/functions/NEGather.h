#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// The slices across `axis` that `indices` names. The dimensions of `indices` take the place of that axis. An index out
/// of range makes the run throw.
class NEGather : public IComposedFunction {
public:
    void configure(const ITensor *input, const ITensor *indices, ITensor *output, int axis = 0);
    static Status validate(const ITensorInfo *input, const ITensorInfo *indices, const ITensorInfo *output,
                           int axis = 0);
};

} // namespace arm_compute
