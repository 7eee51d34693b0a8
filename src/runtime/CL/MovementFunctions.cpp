// The functions that move elements without changing them.
#include "arm_compute/runtime/CL/CLFunctions.h"
#include "src/runtime/CL/CLBoundOperator.h"

namespace arm_compute {

void CLConcatenateLayer::configure(const std::vector<const ICLTensor *> &inputs_vector, ICLTensor *output, size_t axis)
{
    bound_ = bind_on_gpu("CLConcatenateLayer", ops::Concatenate{axis}, inputs_vector, output);
}

Status CLConcatenateLayer::validate(const std::vector<const ITensorInfo *> &inputs_vector, const ITensorInfo *output,
                                    size_t axis)
{
    return validate_on_gpu("CLConcatenateLayer", ops::Concatenate{axis}, inputs_vector, output);
}

void CLReshapeLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    bound_ = bind_on_gpu("CLReshapeLayer", describe::reshape(info_of(output)), {input}, output);
}

Status CLReshapeLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_on_gpu("CLReshapeLayer", describe::reshape(output), {input}, output);
}

void CLFlattenLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    bound_ = bind_on_gpu("CLFlattenLayer", describe::flatten(info_of(input)), {input}, output);
}

Status CLFlattenLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_on_gpu("CLFlattenLayer", describe::flatten(input), {input}, output);
}

void CLPermute::configure(const ICLTensor *input, ICLTensor *output, const PermutationVector &perm)
{
    bound_ = bind_on_gpu("CLPermute", ops::Permute{perm}, {input}, output);
}

Status CLPermute::validate(const ITensorInfo *input, const ITensorInfo *output, const PermutationVector &perm)
{
    return validate_on_gpu("CLPermute", ops::Permute{perm}, {input}, output);
}

void CLTranspose::configure(const ICLTensor *input, ICLTensor *output)
{
    bound_ = bind_on_gpu("CLTranspose", describe::transpose(), {input}, output);
}

Status CLTranspose::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_on_gpu("CLTranspose", describe::transpose(), {input}, output);
}

void CLPadLayer::configure(ICLTensor *input, ICLTensor *output, const PaddingList &padding, PixelValue constant_value,
                           PaddingMode mode)
{
    bound_ = bind_on_gpu("CLPadLayer", ops::Pad{padding, mode, constant_value}, {input}, output);
}

Status CLPadLayer::validate(const ITensorInfo *input, const ITensorInfo *output, const PaddingList &padding,
                            PixelValue constant_value, PaddingMode mode)
{
    return validate_on_gpu("CLPadLayer", ops::Pad{padding, mode, constant_value}, {input}, output);
}

} // namespace arm_compute
