#include "src/core/ops/Quantize.h"

namespace arm_compute::ops {

Status infer(const Quantize &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Quantize::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_type("input", *src, {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED}));
    output = retyped(*src, op.type);
    return require_type("the output", output,
                        {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QASYMM16, DataType::QSYMM16});
}

Status infer(const Dequantize &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Dequantize::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("input", *src,
                                             {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QSYMM8,
                                              DataType::QSYMM8_PER_CHANNEL, DataType::QSYMM16}));
    if (src->data_type() == DataType::QSYMM8_PER_CHANNEL)
        ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("input", src->data_layout()));
    output = retyped(*src, op.type);
    return require_type("the output", output, {DataType::F32, DataType::F16});
}

} // namespace arm_compute::ops
