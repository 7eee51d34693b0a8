#include "src/core/ops/BatchNormalization.h"

namespace arm_compute::ops {

Status infer(const BatchNormalization &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, BatchNormalization::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("input", src->data_layout()));
    ARMATURE_REQUIRE(op.epsilon >= 0.f, "epsilon is ", op.epsilon, ", but must be 0 or more");

    const TensorShape channels(ImageShape::of(src->tensor_shape(), src->data_layout()).channels);
    const char *const names[] = {"input", "mean", "var", "beta", "gamma"};
    for (size_t i = BatchNormalization::Mean; i <= BatchNormalization::Gamma; ++i) {
        const ITensorInfo *parameter = optional(inputs, i);
        if (!parameter && i >= BatchNormalization::Beta) continue;
        ARM_COMPUTE_RETURN_ON_ERROR(require_tensor(names[i], parameter));
        ARM_COMPUTE_RETURN_ON_ERROR(require_type(names[i], *parameter, {src->data_type()}));
        ARM_COMPUTE_RETURN_ON_ERROR(require_shape(names[i], *parameter, channels));
    }
    output = tensor_like(*src, src->tensor_shape());
    return {};
}

} // namespace arm_compute::ops
