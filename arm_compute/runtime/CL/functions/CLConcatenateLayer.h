#pragma once

#include "arm_compute/runtime/CL/ICLFunction.h"

#include <vector>

namespace arm_compute {

/// Joins tensors along `axis`, where 0 is the fastest dimension.
class CLConcatenateLayer : public ICLFunction {
public:
    void configure(const std::vector<const ICLTensor *> &inputs_vector, ICLTensor *output, size_t axis);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const std::vector<const ITensorInfo *> &inputs_vector, const ITensorInfo *output,
                           size_t axis);
};

} // namespace arm_compute
