#include "src/core/ops/FullyConnected.h"

#include "src/core/ops/QuantizedWeights.h"

namespace arm_compute::ops {

FullyConnectedShape shape_of(const FullyConnected &op, const Inputs &inputs)
{
    const TensorShape &src = inputs[FullyConnected::Src]->tensor_shape();
    const TensorShape &weights = inputs[FullyConnected::Weights]->tensor_shape();
    const size_t depth = weights[op.transpose_weights ? 0 : 1] * weights_per_element(*inputs[FullyConnected::Weights]);
    const size_t outputs = weights[op.transpose_weights ? 1 : 0];
    return {depth, outputs, src.total_size() / depth, src[0] != depth};
}

Status infer(const FullyConnected &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, FullyConnected::Src);
    const ITensorInfo *weights = optional(inputs, FullyConnected::Weights);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("src", src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("weights", weights, 2));
    ARMATURE_REQUIRE(!op.transpose_weights || !is_fixed_format(op.weight_format),
                     "transpose_weights is true, but must be false with a fixed weight format");
    ARMATURE_REQUIRE(op.transpose_weights || weights_per_element(*weights) == 1, "weights has type ",
                     weights->data_type(),
                     ", so it must be (depth / 2, outputs): set transpose_weights, and not are_weights_reshaped");

    const FullyConnectedShape sizes = shape_of(op, inputs);
    const TensorShape &given = src->tensor_shape();
    const bool holds_images = given[0] * given[1] * given[2] == sizes.depth;
    ARMATURE_REQUIRE(holds_images || !sizes.flattens, "src has the shape ", given, ", but weights of shape ",
                     weights->tensor_shape(), " need ", sizes.depth,
                     " values in its first dimension, or in its first three together");
    if (sizes.flattens) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("src", src->data_layout()));
        ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("weights_trained_layout", op.trained_layout));
    }
    const ITensorInfo *bias = optional(inputs, FullyConnected::Bias);
    ARM_COMPUTE_RETURN_ON_ERROR(has_only_weights_quantized(*src, *weights)
                                    ? require_weights_quantized({"src", src}, {"weights", weights}, {"bias", bias},
                                                                sizes.depth, sizes.outputs, op.weight_format)
                                    : require_layer_operands(*src, *weights, bias, sizes.outputs, op.weight_format));

    TensorShape shape(sizes.outputs);
    for (size_t from = holds_images ? 3 : 1, to = 1; from < given.num_dimensions(); ++from, ++to)
        shape.set(to, given[from]);
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
