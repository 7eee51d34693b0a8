#include "src/core/ops/Cast.h"

namespace arm_compute::ops {

Status infer(const Cast &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Cast::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    output = retyped(*src, op.type);
    return {};
}

} // namespace arm_compute::ops
