#include "src/core/ops/Activation.h"

#include "arm_compute/core/utils/DataTypeUtils.h"

namespace arm_compute::ops {

Status infer(const Activation &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Activation::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    output = tensor_like(*src, src->tensor_shape());
    if (!op.activation.enabled()) return {};

    // These spread the function's range over the levels.
    const ActivationFunction function = op.activation.activation();
    const bool is_bounded = function == ActivationFunction::LOGISTIC || function == ActivationFunction::TANH;
    if (src->data_type() == DataType::QSYMM16 && is_bounded) output.set_quantization_info({1.f / 32768, 0});
    if (!is_data_type_quantized_asymmetric_char(src->data_type())) return {};
    const int middle = src->data_type() == DataType::QASYMM8 ? 128 : 0;
    if (function == ActivationFunction::LOGISTIC) output.set_quantization_info({1.f / 256, middle - 128});
    if (function == ActivationFunction::TANH) output.set_quantization_info({1.f / 128, middle});
    return {};
}

} // namespace arm_compute::ops
