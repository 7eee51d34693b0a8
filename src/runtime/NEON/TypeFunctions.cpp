// The functions that change the type of elements.
#include "arm_compute/runtime/NEON/functions/NECast.h"
#include "arm_compute/runtime/NEON/functions/NEDepthConvertLayer.h"
#include "arm_compute/runtime/NEON/functions/NEDequantizationLayer.h"
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpOutputStage.h"
#include "arm_compute/runtime/NEON/functions/NEQuantizationLayer.h"
#include "src/runtime/NEON/BoundOperator.h"

namespace arm_compute {
namespace {

DataType type_of(const ITensorInfo *output, DataType otherwise = DataType::UNKNOWN)
{
    return output && output->data_type() != DataType::UNKNOWN ? output->data_type() : otherwise;
}

DataType type_of(const ITensor *output, DataType otherwise = DataType::UNKNOWN)
{
    return type_of(output ? output->info() : nullptr, otherwise);
}

Status refuse_shift(uint32_t shift)
{
    ARMATURE_REQUIRE(shift == 0, "NEDepthConvertLayer: shift is ", shift, ", but must be 0");
    return {};
}

ops::OutputStage stage_of(GEMMLowpOutputStageInfo info, DataType output)
{
    if (info.output_data_type == DataType::UNKNOWN) info.output_data_type = output;
    return {std::move(info)};
}

} // namespace

void NEQuantizationLayer::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NEQuantizationLayer", ops::Quantize{type_of(output)}, {input}, output);
}

Status NEQuantizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NEQuantizationLayer", ops::Quantize{type_of(output)}, {input}, output);
}

void NEDequantizationLayer::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NEDequantizationLayer", ops::Dequantize{type_of(output, DataType::F32)}, {input}, output);
}

Status NEDequantizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NEDequantizationLayer", ops::Dequantize{type_of(output, DataType::F32)}, {input}, output);
}

void NECast::configure(ITensor *input, ITensor *output, ConvertPolicy policy)
{
    bound_ = bind_operator("NECast", ops::Cast{type_of(output), policy}, {input}, output);
}

Status NECast::validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy)
{
    return validate_operator("NECast", ops::Cast{type_of(output), policy}, {input}, output);
}

void NEDepthConvertLayer::configure(const ITensor *input, ITensor *output, ConvertPolicy policy, uint32_t shift)
{
    refuse_shift(shift).throw_if_error();
    bound_ = bind_operator("NEDepthConvertLayer", ops::Cast{type_of(output), policy}, {input}, output);
}

Status NEDepthConvertLayer::validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy,
                                     uint32_t shift)
{
    ARM_COMPUTE_RETURN_ON_ERROR(refuse_shift(shift));
    return validate_operator("NEDepthConvertLayer", ops::Cast{type_of(output), policy}, {input}, output);
}

void NEGEMMLowpOutputStage::configure(const ITensor *input, const ITensor *bias, ITensor *output,
                                      const GEMMLowpOutputStageInfo &info)
{
    bound_ = bind_operator("NEGEMMLowpOutputStage", stage_of(info, type_of(output)), {input, bias}, output);
}

Status NEGEMMLowpOutputStage::validate(const ITensorInfo *input, const ITensorInfo *bias, const ITensorInfo *output,
                                       const GEMMLowpOutputStageInfo &info)
{
    return validate_operator("NEGEMMLowpOutputStage", stage_of(info, type_of(output)), {input, bias}, output);
}

} // namespace arm_compute
