#include "src/core/ops/Reshape.h"

namespace arm_compute::ops {

Status infer(const Reshape &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Reshape::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    const size_t elements = src->tensor_shape().total_size();
    ARMATURE_REQUIRE(op.shape.total_size() == elements, "the output's shape ", op.shape, " has ", op.shape.total_size(),
                     " elements, but must have the input's ", elements);
    output = tensor_like(*src, op.shape);
    return {};
}

} // namespace arm_compute::ops
