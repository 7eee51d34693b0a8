#include "src/core/ops/Arithmetic.h"

#include "src/core/ops/Broadcast.h"

namespace arm_compute::ops {

Status infer(const Arithmetic &, const Inputs &inputs, TensorInfo &output)
{
    TensorShape shape;
    ARM_COMPUTE_RETURN_ON_ERROR(broadcast({"input1", "input2"}, inputs, shape));
    const ITensorInfo &left = *inputs[Arithmetic::Left];
    output = tensor_like(left, shape);
    return require_type("input2", *inputs[Arithmetic::Right], {left.data_type()});
}

} // namespace arm_compute::ops
