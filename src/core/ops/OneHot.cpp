#include "src/core/ops/OneHot.h"

#include "src/core/ops/Indexing.h"

namespace arm_compute::ops {

Status infer(const OneHot &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *indices = optional(inputs, OneHot::Indices), *values = optional(inputs, OneHot::Values);
    ARM_COMPUTE_RETURN_ON_ERROR(require_indices(indices));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("indices", indices, MAX_DIMS - 1));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("values", values));
    ARM_COMPUTE_RETURN_ON_ERROR(require_shape("values", *values, TensorShape(2U)));
    ARMATURE_REQUIRE(op.axis < MAX_DIMS, "axis is ", op.axis, ", but must be below ", MAX_DIMS);
    ARMATURE_REQUIRE(op.depth > 0, "depth is 0, but must be at least 1");

    TensorShape shape;
    for (size_t d = 0, from = 0; d < MAX_DIMS; ++d) shape.set(d, d == op.axis ? op.depth : indices->dimension(from++));
    output = tensor_like(*values, shape);
    output.set_data_layout(indices->data_layout());
    return {};
}

} // namespace arm_compute::ops
