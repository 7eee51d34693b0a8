#include "src/core/ops/Concatenate.h"

namespace arm_compute::ops {

Status infer(const Concatenate &op, const Inputs &inputs, TensorInfo &output)
{
    ARMATURE_REQUIRE(!inputs.empty(), "there are no inputs, but there must be at least one");
    ARMATURE_REQUIRE(op.axis < TensorShape::num_max_dimensions, "axis is ", op.axis, ", but must be below ",
                     TensorShape::num_max_dimensions);

    TensorShape shape;
    size_t length = 0;
    for (size_t i = 0; i < inputs.size(); ++i) {
        const std::string name = "input " + std::to_string(i);
        ARM_COMPUTE_RETURN_ON_ERROR(require_tensor(name.c_str(), inputs[i]));
        ARM_COMPUTE_RETURN_ON_ERROR(require_type(name.c_str(), *inputs[i], {inputs[0]->data_type()}));
        shape = inputs[0]->tensor_shape();
        shape.set(op.axis, inputs[i]->dimension(op.axis));
        ARM_COMPUTE_RETURN_ON_ERROR(require_shape(name.c_str(), *inputs[i], shape));
        length += shape[op.axis];
    }
    shape.set(op.axis, length);
    output = tensor_like(*inputs[0], shape);
    return {};
}

} // namespace arm_compute::ops
