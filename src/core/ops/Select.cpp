#include "src/core/ops/Select.h"

#include "src/core/ops/Broadcast.h"

namespace arm_compute::ops {

Status infer(const Select &, const Inputs &inputs, TensorInfo &output)
{
    TensorShape shape;
    ARM_COMPUTE_RETURN_ON_ERROR(broadcast({"the condition", "input1", "input2"}, inputs, shape));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("the condition", *inputs[Select::Condition], {DataType::U8}));
    const ITensorInfo &when_true = *inputs[Select::WhenTrue];
    output = tensor_like(when_true, shape);
    return require_type("input2", *inputs[Select::WhenFalse], {when_true.data_type()});
}

} // namespace arm_compute::ops
