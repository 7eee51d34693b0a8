#pragma once

#include "arm_compute/runtime/NEON/INEFunction.h"

#include <vector>

namespace arm_compute {

/// Joins tensors along `axis`, where 0 is the fastest dimension.
class NEConcatenateLayer : public INEFunction {
public:
    void configure(std::vector<const ITensor *> inputs_vector, ITensor *output, size_t axis);
    static Status validate(const std::vector<const ITensorInfo *> &inputs_vector, const ITensorInfo *output,
                           size_t axis);
};

} // namespace arm_compute
