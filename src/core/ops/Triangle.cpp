#include "src/core/ops/Triangle.h"

namespace arm_compute::ops {

Status infer(const Triangle &, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Triangle::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    output = tensor_like(*src, src->tensor_shape());
    return {};
}

} // namespace arm_compute::ops
