#include "src/core/ops/Scatter.h"

namespace arm_compute::ops {

Status infer(const Scatter &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Scatter::Src), *updates = optional(inputs, Scatter::Updates);
    TensorShape selection;
    ARM_COMPUTE_RETURN_ON_ERROR(infer_selection(op.indexing, src, optional(inputs, Scatter::Indices), selection));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("updates", updates));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("updates", *updates, {src->data_type()}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_shape("updates", *updates, selection));
    output = tensor_like(*src, src->tensor_shape());
    return {};
}

} // namespace arm_compute::ops
