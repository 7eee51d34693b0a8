#include "src/core/ops/QuantizedWeights.h"

#include "arm_compute/core/utils/DataTypeUtils.h"

#include <cmath>

namespace arm_compute::ops {
namespace {

Status require_scale_count(Operand weights, size_t depth, size_t outputs)
{
    const size_t count = weights.info->quantization_info().scale().size();
    const DataType type = weights.info->data_type();
    if (type != DataType::QSYMM4_PER_BLOCK) {
        const bool may_share = type != DataType::QSYMM8_PER_CHANNEL;
        ARMATURE_REQUIRE(count == outputs || (count == 1 && may_share), weights.name, " has ", count,
                         " scales, but needs ", may_share ? "1, or " : "", "one for each of the ", outputs, " outputs");
        return {};
    }
    constexpr size_t block_multiple = 32;
    ARMATURE_REQUIRE(count > 0 && count % outputs == 0, weights.name, " has ", count,
                     " scales, but needs one for each block of each of the ", outputs, " outputs");
    ARMATURE_REQUIRE(depth % (count / outputs * block_multiple) == 0, weights.name, " has ", count / outputs,
                     " scales for each output and a depth of ", depth,
                     ", but the blocks must be of one size, which is a multiple of ", block_multiple);
    return {};
}

Status require_symmetric(Operand weights)
{
    const QuantizationInfo &quantization = weights.info->quantization_info();
    ARMATURE_REQUIRE(!quantization.is_dynamic(), weights.name,
                     " has dynamic quantization, but it must be known when configuring");
    for (const int32_t offset : quantization.offset())
        ARMATURE_REQUIRE(offset == 0, weights.name, " has a zero point of ", offset,
                         ", but with an F32 input it must be 0");
    // A negative scale lets a block use the level -8 for its largest weight, whichever sign that has.
    for (const float scale : quantization.scale())
        ARMATURE_REQUIRE(std::isfinite(scale), weights.name, " has a scale of ", scale, ", but it must be finite");
    return {};
}

} // namespace

bool has_only_weights_quantized(const ITensorInfo &src, const ITensorInfo &weights)
{
    return weights.data_type() == DataType::QSYMM4_PER_BLOCK ||
           (src.data_type() == DataType::F32 && is_data_type_quantized(weights.data_type()));
}

Status require_weights_quantized(Operand src, Operand weights, Operand bias, size_t depth, size_t outputs,
                                 WeightFormat format)
{
    ARMATURE_REQUIRE(src.info->data_type() == DataType::F32, src.name, " has type ", src.info->data_type(),
                     ", but must be F32 when ", weights.name, " has type ", weights.info->data_type());
    ARM_COMPUTE_RETURN_ON_ERROR(require_type(weights.name, *weights.info,
                                             {DataType::F32, DataType::QSYMM8, DataType::QSYMM8_PER_CHANNEL,
                                              DataType::QASYMM8_SIGNED, DataType::QSYMM4_PER_BLOCK}));
    ARMATURE_REQUIRE(format == WeightFormat::UNSPECIFIED, "a weight format is set, but ", weights.name, " has type ",
                     weights.info->data_type(), ", which has no fixed format");
    ARM_COMPUTE_RETURN_ON_ERROR(require_scale_count(weights, depth, outputs));
    ARM_COMPUTE_RETURN_ON_ERROR(require_symmetric(weights));
    if (!bias.info) return {};
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor(bias.name, bias.info));
    ARM_COMPUTE_RETURN_ON_ERROR(require_shape(bias.name, *bias.info, TensorShape(outputs)));
    return require_type(bias.name, *bias.info, {DataType::F32});
}

} // namespace arm_compute::ops
