#include "src/core/ops/QuantizeBy.h"

#include "src/core/ops/Broadcast.h"

namespace arm_compute::ops {

namespace {

Status require_real(const char *name, const ITensorInfo &tensor)
{
    return require_type(name, tensor, {DataType::F32, DataType::F16, DataType::BFLOAT16});
}

/// S32 passes too if `may_be_wide`.
Status require_level(const char *name, const ITensorInfo &tensor, bool may_be_wide)
{
    if (may_be_wide && tensor.data_type() == DataType::S32) return {};
    return require_type(name, tensor,
                        {DataType::U8, DataType::S8, DataType::U16, DataType::S16, DataType::QASYMM8,
                         DataType::QASYMM8_SIGNED, DataType::QSYMM8, DataType::QSYMM8_PER_CHANNEL, DataType::QASYMM16,
                         DataType::QSYMM16});
}

Status infer_scaled(const Inputs &inputs, DataType type, TensorInfo &output)
{
    TensorShape shape;
    if (const ITensorInfo *zero_point = optional(inputs, QuantizeBy::ZeroPoint)) {
        ARM_COMPUTE_RETURN_ON_ERROR(broadcast({"input", "the scale", "the zero point"}, inputs, shape));
        ARM_COMPUTE_RETURN_ON_ERROR(require_level("the zero point", *zero_point, true));
    } else {
        ARM_COMPUTE_RETURN_ON_ERROR(broadcast({"input", "the scale"}, inputs, shape));
    }
    output = retyped(tensor_like(*inputs[QuantizeBy::Src], shape), type);
    return require_real("the scale", *inputs[QuantizeBy::Scale]);
}

} // namespace

Status infer(const QuantizeBy &op, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(infer_scaled(inputs, op.type, output));
    const ITensorInfo &src = *inputs[QuantizeBy::Src];
    if (src.data_type() != DataType::S32) ARM_COMPUTE_RETURN_ON_ERROR(require_real("input", src));
    return require_level("the output", output, false);
}

Status infer(const DequantizeBy &op, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(infer_scaled(inputs, op.type, output));
    ARM_COMPUTE_RETURN_ON_ERROR(require_level("input", *inputs[DequantizeBy::Src], true));
    return require_real("the output", output);
}

} // namespace arm_compute::ops
