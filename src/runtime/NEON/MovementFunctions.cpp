// The functions that move elements without changing them.
#include "arm_compute/runtime/NEON/functions/NEConcatenateLayer.h"
#include "arm_compute/runtime/NEON/functions/NECopy.h"
#include "arm_compute/runtime/NEON/functions/NEFlattenLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPadLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPermute.h"
#include "arm_compute/runtime/NEON/functions/NEReorderLayer.h"
#include "arm_compute/runtime/NEON/functions/NEReshapeLayer.h"
#include "arm_compute/runtime/NEON/functions/NETranspose.h"
#include "src/runtime/NEON/BoundOperator.h"

namespace arm_compute {

void NEConcatenateLayer::configure(std::vector<const ITensor *> inputs_vector, ITensor *output, size_t axis)
{
    bound_ = bind_operator("NEConcatenateLayer", ops::Concatenate{axis}, std::move(inputs_vector), output);
}

Status NEConcatenateLayer::validate(const std::vector<const ITensorInfo *> &inputs_vector, const ITensorInfo *output,
                                    size_t axis)
{
    return validate_operator("NEConcatenateLayer", ops::Concatenate{axis}, inputs_vector, output);
}

void NEReshapeLayer::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NEReshapeLayer", describe::reshape(info_of(output)), {input}, output);
}

Status NEReshapeLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NEReshapeLayer", describe::reshape(output), {input}, output);
}

void NEFlattenLayer::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NEFlattenLayer", describe::flatten(info_of(input)), {input}, output);
}

Status NEFlattenLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NEFlattenLayer", describe::flatten(input), {input}, output);
}

void NEPermute::configure(const ITensor *input, ITensor *output, const PermutationVector &perm)
{
    bound_ = bind_operator("NEPermute", ops::Permute{perm}, {input}, output);
}

Status NEPermute::validate(const ITensorInfo *input, const ITensorInfo *output, const PermutationVector &perm)
{
    return validate_operator("NEPermute", ops::Permute{perm}, {input}, output);
}

void NETranspose::configure(const ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NETranspose", describe::transpose(), {input}, output);
}

Status NETranspose::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NETranspose", describe::transpose(), {input}, output);
}

void NECopy::configure(ITensor *input, ITensor *output)
{
    bound_ = bind_operator("NECopy", ops::Permute{}, {input}, output);
}

Status NECopy::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_operator("NECopy", ops::Permute{}, {input}, output);
}

void NEPadLayer::configure(ITensor *input, ITensor *output, const PaddingList &padding, PixelValue constant_value,
                           PaddingMode mode)
{
    bound_ = bind_operator("NEPadLayer", ops::Pad{padding, mode, constant_value}, {input}, output);
}

Status NEPadLayer::validate(const ITensorInfo *input, const ITensorInfo *output, const PaddingList &padding,
                            PixelValue constant_value, PaddingMode mode)
{
    return validate_operator("NEPadLayer", ops::Pad{padding, mode, constant_value}, {input}, output);
}

void NEReorderLayer::configure(const ITensor *input, ITensor *output, WeightFormat input_wf, WeightFormat output_wf,
                               bool transpose)
{
    bound_ = bind_operator("NEReorderLayer", describe::reorder(info_of(output), input_wf, output_wf, transpose),
                           {input}, output);
}

Status NEReorderLayer::validate(const ITensorInfo *input, const ITensorInfo *output, WeightFormat input_wf,
                                WeightFormat output_wf, bool transpose)
{
    return validate_operator("NEReorderLayer", describe::reorder(output, input_wf, output_wf, transpose), {input},
                             output);
}

void NEReorderLayer::configure(const ITensor *input, ITensor *output, WeightFormat input_wf, WeightFormat output_wf)
{
    configure(input, output, input_wf, describe::implied_format(info_of(input), info_of(output), output_wf), true);
}

Status NEReorderLayer::validate(const ITensorInfo *input, const ITensorInfo *output, WeightFormat input_wf,
                                WeightFormat output_wf)
{
    return validate(input, output, input_wf, describe::implied_format(input, output, output_wf), true);
}

} // namespace arm_compute
