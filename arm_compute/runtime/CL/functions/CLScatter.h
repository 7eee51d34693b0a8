#pragma once

#include "arm_compute/function_info/ScatterInfo.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// `src`, with `updates` combined into the slices that `indices` names. `indices` is (n, list...), and each n of them
/// index the output's slowest dimensions, slowest first. `updates` is (the other dimensions..., list...).
/// Updates apply in the order of the list, and one whose index is out of range is skipped. With `zero_initialization`,
/// `src` may be null.
class CLScatter : public ICLComposedFunction {
public:
    void configure(const ICLTensor *src, const ICLTensor *updates, const ICLTensor *indices, ICLTensor *output,
                   const ScatterInfo &info);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *src, const ITensorInfo *updates, const ITensorInfo *indices,
                           const ITensorInfo *output, const ScatterInfo &info);
};

} // namespace arm_compute
