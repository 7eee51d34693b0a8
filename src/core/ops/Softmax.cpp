#include "src/core/ops/Softmax.h"

#include "arm_compute/core/utils/DataTypeUtils.h"

#include <cmath>

namespace arm_compute::ops {

size_t Softmax::dimension(const ITensorInfo &src) const
{
    return size_t(axis < 0 ? axis + int(src.num_dimensions()) : axis);
}

Status infer(const Softmax &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Softmax::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    // Trailing dimensions of 1 are not counted, so a positive axis may lie past those that are.
    ARMATURE_REQUIRE(op.dimension(*src) < TensorShape::num_max_dimensions, "axis is ", op.axis, ", but must be from -",
                     src->num_dimensions(), " to ", TensorShape::num_max_dimensions - 1);
    ARMATURE_REQUIRE(std::isfinite(op.beta), "beta is ", op.beta, ", but must be finite");
    output = tensor_like(*src, src->tensor_shape());
    if (!is_data_type_quantized_asymmetric_char(src->data_type())) return {};

    const int lowest = src->data_type() == DataType::QASYMM8 ? 0 : -128;
    output.set_quantization_info(op.logarithm ? QuantizationInfo(1.f / 16, lowest + 255)
                                              : QuantizationInfo(1.f / 256, lowest));
    return {};
}

} // namespace arm_compute::ops
