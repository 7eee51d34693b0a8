#include "src/core/ops/Tile.h"

namespace arm_compute::ops {

Status infer(const Tile &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Tile::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_rank("multiples", op.multiples.size()));

    TensorShape shape = src->tensor_shape();
    for (size_t d = 0; d < op.multiples.size(); ++d) {
        const size_t multiple = op.multiples[d], limit = INT32_MAX / shape[d];
        ARMATURE_REQUIRE(multiple == 1 || (multiple > 0 && multiple <= limit), "the multiple of dimension ", d, " is ",
                         multiple, ", but must be from 1 to ", limit);
        shape.set(d, shape[d] * multiple);
    }
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
