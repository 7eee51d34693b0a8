#include "src/core/ops/LayerNormalization.h"

namespace arm_compute::ops {

Status infer(const LayerNormalization &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, LayerNormalization::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARMATURE_REQUIRE(op.epsilon >= 0.f, "epsilon is ", op.epsilon, ", but must be 0 or more");
    for (const auto &[index, name] :
         {std::pair(LayerNormalization::Scale, "scale"), std::pair(LayerNormalization::Shift, "shift")}) {
        if (const ITensorInfo *line = optional(inputs, index))
            ARM_COMPUTE_RETURN_ON_ERROR(require_vector(name, *line, src->data_type(), src->dimension(0)));
    }
    output = tensor_like(*src, src->tensor_shape());
    return {};
}

} // namespace arm_compute::ops
