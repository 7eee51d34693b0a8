#include "src/core/ops/Slice.h"

namespace arm_compute::ops {

Status infer(const Slice &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Slice::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_rank("the slice", op.ranges.size()));

    TensorShape shape = src->tensor_shape();
    for (size_t d = 0; d < op.ranges.size(); ++d) {
        const auto [start, count, step] = op.ranges[d];
        const size_t size = src->dimension(d);
        const size_t room = step < 0 ? start : size - 1 - start, distance = step < 0 ? 0 - size_t(step) : size_t(step);
        ARMATURE_REQUIRE(count > 0 && start < size && (step == 0 || count - 1 <= room / distance), "the slice takes ",
                         count, " elements of dimension ", d, " from ", start, " in steps of ", step,
                         ", but must take at least one, and stay within its ", size);
        shape.set(d, count);
    }
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
