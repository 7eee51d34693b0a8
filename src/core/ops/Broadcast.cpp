#include "src/core/ops/Broadcast.h"

namespace arm_compute::ops {

Status broadcast(std::initializer_list<const char *> names, const Inputs &inputs, TensorShape &shape)
{
    const char *const *name = names.begin();
    for (size_t i = 0; i < names.size(); ++i) ARM_COMPUTE_RETURN_ON_ERROR(require_tensor(name[i], optional(inputs, i)));
    shape = inputs[0]->tensor_shape();
    for (size_t i = 1; i < names.size(); ++i) {
        for (size_t d = 0; d < TensorShape::num_max_dimensions; ++d) {
            const size_t size = inputs[i]->dimension(d);
            if (size == shape[d] || size == 1) continue;
            const size_t other = inputs[0]->dimension(d) == 1 ? i - 1 : 0;
            ARMATURE_REQUIRE(shape[d] == 1, name[other], " has shape ", inputs[other]->tensor_shape(), " and ", name[i],
                             " has shape ", inputs[i]->tensor_shape(), ", but in dimension ", d,
                             " they must be equal, or one of them 1");
            shape.set(d, size);
        }
    }
    return {};
}

} // namespace arm_compute::ops
