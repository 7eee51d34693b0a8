#include "src/core/ops/Attention.h"

namespace arm_compute::ops {

HeadsShape shape_of(const Attention &op, const Inputs &inputs, Attention::Input input)
{
    const TensorShape &shape = inputs[input]->tensor_shape();
    return {shape[0], shape[op.interleaved[input] ? 2 : 1], shape[op.interleaved[input] ? 1 : 2], shape[3]};
}

Status infer(const Attention &op, const Inputs &inputs, TensorInfo &output)
{
    const char *const names[] = {"queries", "keys", "values", "mask"};
    const ITensorInfo *mask = optional(inputs, Attention::Mask);
    for (size_t i = 0; i < (mask ? 4U : 3U); ++i) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_tensor(names[i], optional(inputs, i), 4));
        ARM_COMPUTE_RETURN_ON_ERROR(require_type(names[i], *inputs[i], {inputs[0]->data_type()}));
    }
    const HeadsShape queries = shape_of(op, inputs, Attention::Queries), keys = shape_of(op, inputs, Attention::Keys),
                     values = shape_of(op, inputs, Attention::Values);
    ARMATURE_REQUIRE(
        keys.features == queries.features && keys.batches == queries.batches && queries.heads % keys.heads == 0,
        "keys has shape ", inputs[Attention::Keys]->tensor_shape(), ", but must have the ", queries.features,
        " features and ", queries.batches, " batches of queries, and heads that divide ", queries.heads);
    ARMATURE_REQUIRE(values.positions == keys.positions && values.heads == keys.heads && values.batches == keys.batches,
                     "values has shape ", inputs[Attention::Values]->tensor_shape(), ", but must have the ",
                     keys.positions, " positions, ", keys.heads, " heads and ", keys.batches, " batches of keys");
    const TensorShape scores(keys.positions, queries.positions, queries.heads, queries.batches);
    for (size_t d = 0; mask && d < 4; ++d)
        ARMATURE_REQUIRE(mask->dimension(d) == scores[d] || (d > 0 && mask->dimension(d) == 1), "mask has shape ",
                         mask->tensor_shape(), ", but must have ", scores, ", with 1 allowed after the first size");
    output = tensor_like(*inputs[0], TensorShape(values.features, queries.heads, queries.positions, queries.batches));
    return {};
}

} // namespace arm_compute::ops
