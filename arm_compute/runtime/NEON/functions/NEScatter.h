#pragma once

#include "arm_compute/function_info/ScatterInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// `src`, with `updates` combined into the slices that `indices` names. `indices` is (n, list...), and each n of them
/// index the output's slowest dimensions, slowest first. `updates` is (the other dimensions..., list...).
/// Updates apply in the order of the list, and one whose index is out of range is skipped. With `zero_initialization`,
/// `src` may be null.
class NEScatter : public IComposedFunction {
public:
    void configure(const ITensor *src, const ITensor *updates, const ITensor *indices, ITensor *output,
                   const ScatterInfo &info);
    static Status validate(const ITensorInfo *src, const ITensorInfo *updates, const ITensorInfo *indices,
                           const ITensorInfo *output, const ScatterInfo &info);
};

} // namespace arm_compute
