#include "src/core/ops/Permute.h"

namespace arm_compute::ops {

Status infer(const Permute &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Permute::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));

    const size_t count = op.order.num_dimensions();
    ARM_COMPUTE_RETURN_ON_ERROR(require_rank("the permutation", count));
    TensorShape shape = src->tensor_shape();
    bool taken[TensorShape::num_max_dimensions] = {};
    for (size_t d = 0; d < count; ++d) {
        const size_t from = op.order[d];
        ARMATURE_REQUIRE(from < count && !taken[from], "entry ", d, " of the permutation is ", from,
                         ", but it must hold each number below ", count, " once");
        taken[from] = true;
        shape.set(d, src->dimension(from));
    }
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
