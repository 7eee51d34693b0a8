#include "src/core/ops/Arithmetic.h"

#include "src/core/ops/Broadcast.h"

namespace arm_compute::ops {

Status infer(const Arithmetic &op, const Inputs &inputs, TensorInfo &output)
{
    TensorShape shape;
    ARM_COMPUTE_RETURN_ON_ERROR(broadcast({"input1", "input2"}, inputs, shape));
    const ITensorInfo &left = *inputs[Arithmetic::Left];
    ARMATURE_REQUIRE(left.data_type() != DataType::S32 || (op.scale == 1.f && !op.activation.enabled()),
                     "the inputs have type S32, so the scale must be 1 and there can be no activation");
    output = tensor_like(left, shape);
    return require_type("input2", *inputs[Arithmetic::Right], {left.data_type()});
}

} // namespace arm_compute::ops
