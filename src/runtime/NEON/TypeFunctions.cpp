// The functions that change the type of elements.
#include "arm_compute/runtime/NEON/functions/NECast.h"
#include "arm_compute/runtime/NEON/functions/NEDepthConvertLayer.h"
#include "arm_compute/runtime/NEON/functions/NEDequantizationLayer.h"
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpOutputStage.h"
#include "arm_compute/runtime/NEON/functions/NEQuantizationLayer.h"
#include "src/runtime/NEON/BoundOperator.h"

namespace arm_compute {

void NEQuantizationLayer::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NEQuantizationLayer", describe::quantize(info_of(output)), {input}, output);
}

Status NEQuantizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NEQuantizationLayer", describe::quantize(output), {input}, output);
}

void NEDequantizationLayer::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NEDequantizationLayer", describe::dequantize(info_of(output)), {input}, output);
}

Status NEDequantizationLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NEDequantizationLayer", describe::dequantize(output), {input}, output);
}

void NECast::configure(ITensor *input, ITensor *output, ConvertPolicy policy)
{
    bound_ = bind_operator("NECast", describe::cast(info_of(output), policy), {input}, output);
}

Status NECast::validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy)
{
    return validate_operator("NECast", describe::cast(output, policy), {input}, output);
}

void NEDepthConvertLayer::configure(const ITensor *input, ITensor *output, ConvertPolicy policy, uint32_t shift)
{
    bound_ = bind_operator("NEDepthConvertLayer", describe::cast(info_of(output), policy, shift), {input}, output);
}

Status NEDepthConvertLayer::validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy,
                                     uint32_t shift)
{
    return validate_operator("NEDepthConvertLayer", describe::cast(output, policy, shift), {input}, output);
}

void NEGEMMLowpOutputStage::configure(const ITensor *input, const ITensor *bias, ITensor *output,
                                      const GEMMLowpOutputStageInfo &info)
{
    bound_ =
        bind_operator("NEGEMMLowpOutputStage", describe::output_stage(info, info_of(output)), {input, bias}, output);
}

Status NEGEMMLowpOutputStage::validate(const ITensorInfo *input, const ITensorInfo *bias, const ITensorInfo *output,
                                       const GEMMLowpOutputStageInfo &info)
{
    return validate_operator("NEGEMMLowpOutputStage", describe::output_stage(info, output), {input, bias}, output);
}

} // namespace arm_compute
