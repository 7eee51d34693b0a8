#include "src/core/ops/Arithmetic.h"

namespace arm_compute::ops {

Status infer(const Arithmetic &, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *left = optional(inputs, Arithmetic::Left), *right = optional(inputs, Arithmetic::Right);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input1", left));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input2", right));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("input2", *right, {left->data_type()}));

    TensorShape shape = left->tensor_shape();
    for (size_t d = 0; d < TensorShape::num_max_dimensions; ++d) {
        const size_t size = right->dimension(d);
        if (size == shape[d] || size == 1) continue;
        ARMATURE_REQUIRE(shape[d] == 1, "input1 has shape ", left->tensor_shape(), " and input2 has shape ",
                         right->tensor_shape(), ", but in dimension ", d, " they must be equal, or one of them 1");
        shape.set(d, size);
    }
    output = tensor_like(*left, shape);
    return {};
}

} // namespace arm_compute::ops
