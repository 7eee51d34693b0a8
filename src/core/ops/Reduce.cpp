#include "src/core/ops/Reduce.h"

namespace arm_compute::ops {

Status infer(const Reduce &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Reduce::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARMATURE_REQUIRE(op.axes >> TensorShape::num_max_dimensions == 0, "the mask of axes is ", op.axes,
                     ", but there are only ", TensorShape::num_max_dimensions, " dimensions");
    if (op.kind == Reduce::Kind::Any || op.kind == Reduce::Kind::All)
        ARM_COMPUTE_RETURN_ON_ERROR(require_type("input", *src, {DataType::U8}));
    TensorShape shape = src->tensor_shape();
    for (size_t d = 0; d < TensorShape::num_max_dimensions; ++d)
        if (op.reduces(d) && shape[d] != 1) shape.set(d, 1);
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
