#include "src/core/ops/Unary.h"

namespace arm_compute::ops {

Status infer(const Unary &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Unary::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARMATURE_REQUIRE(op.kind != Unary::Kind::Celu || op.a > 0, "the alpha of CELU is ", op.a, ", but must be positive");
    output = op.gives_booleans() ? retyped(*src, DataType::U8) : tensor_like(*src, src->tensor_shape());
    return {};
}

} // namespace arm_compute::ops
