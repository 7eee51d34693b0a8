#include "src/core/ops/Pad.h"

#include <algorithm>

namespace arm_compute::ops {

Status infer(const Pad &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Pad::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_rank("padding", op.padding.size()));

    TensorShape shape = src->tensor_shape();
    for (size_t d = 0; d < op.padding.size(); ++d) {
        const auto [before, after] = op.padding[d];
        const size_t size = shape[d], widest = std::max(before, after);
        // A negative padding arrives as a huge one.
        size_t limit = INT32_MAX / 2;
        if (op.mode != PaddingMode::CONSTANT) limit = op.mode == PaddingMode::REFLECT ? size - 1 : size;
        ARMATURE_REQUIRE(widest <= limit, "the padding of dimension ", d, " is ", widest,
                         ", but in this mode may be at most ", limit);
        shape.set(d, size + before + after);
    }
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
