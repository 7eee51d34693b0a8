#include "src/core/ops/Gather.h"

namespace arm_compute::ops {

Status infer(const Gather &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Gather::Src);
    TensorShape selection;
    ARM_COMPUTE_RETURN_ON_ERROR(infer_selection(op.indexing, src, optional(inputs, Gather::Indices), selection));
    output = tensor_like(*src, selection);
    return {};
}

} // namespace arm_compute::ops
