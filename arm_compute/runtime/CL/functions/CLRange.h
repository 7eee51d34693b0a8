#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// start, start + step and so on, up to but without `end`, in the type of `output`. `configure` computes the sequence,
/// and each run copies it.
class CLRange : public ICLComposedFunction {
public:
    void configure(ICLTensor *output, float start, float end, float step = 1.f);
    static Status validate(const ITensorInfo *output, float start, float end, float step = 1.f);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
