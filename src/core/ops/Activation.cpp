#include "src/core/ops/Activation.h"

namespace arm_compute::ops {

Status infer(const Activation &, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Activation::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    output = tensor_like(*src, src->tensor_shape());
    return {};
}

} // namespace arm_compute::ops
