#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Output i is the part of `input` at position i along `axis`, without that dimension. Parts or outputs that are left
/// over are ignored.
class CLUnstack : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, const std::vector<ICLTensor *> &output_vector, int axis);
    static Status validate(const ITensorInfo *input, const std::vector<ITensorInfo *> &output_vector, int axis);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
