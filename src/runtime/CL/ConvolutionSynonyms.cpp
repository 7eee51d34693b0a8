// The functions that name a method of the Compute Library's, where one kernel serves here.
#include "arm_compute/runtime/CL/functions/CLDirectDeconvolutionLayer.h"
#include "arm_compute/runtime/CL/functions/CLGEMMDeconvolutionLayer.h"
#include "arm_compute/runtime/CL/functions/CLIndirectConvolutionLayer.h"
#include "src/runtime/CL/CLBoundOperator.h"

namespace arm_compute {

void CLIndirectConvolutionLayer::configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases,
                                           ICLTensor *output, const PadStrideInfo &conv_info,
                                           const ActivationLayerInfo &act_info)
{
    bound_ = bind_on_gpu(
        "CLIndirectConvolutionLayer",
        describe::convolution(ops::Convolution::Method::Gemm, describe::plain_convolution(conv_info, act_info)),
        {input, weights, biases}, output);
}

Status CLIndirectConvolutionLayer::validate(const ITensorInfo *input, const ITensorInfo *weights,
                                            const ITensorInfo *biases, const ITensorInfo *output,
                                            const PadStrideInfo &conv_info, const ActivationLayerInfo &act_info)
{
    return validate_on_gpu(
        "CLIndirectConvolutionLayer",
        describe::convolution(ops::Convolution::Method::Gemm, describe::plain_convolution(conv_info, act_info)),
        {input, weights, biases}, output);
}

void CLDirectDeconvolutionLayer::configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *bias,
                                           ICLTensor *output, const PadStrideInfo &info,
                                           const WeightsInfo &weights_info)
{
    bound_ = bind_on_gpu("CLDirectDeconvolutionLayer", describe::deconvolution(info, false, weights_info),
                         {input, weights, bias}, output);
}

Status CLDirectDeconvolutionLayer::validate(const ITensorInfo *input, const ITensorInfo *weights,
                                            const ITensorInfo *bias, const ITensorInfo *output,
                                            const PadStrideInfo &info, const WeightsInfo &weights_info)
{
    return validate_on_gpu("CLDirectDeconvolutionLayer", describe::deconvolution(info, false, weights_info),
                           {input, weights, bias}, output);
}

void CLGEMMDeconvolutionLayer::configure(const ICLTensor *input, const ICLTensor *weights, const ICLTensor *bias,
                                         ICLTensor *output, const PadStrideInfo &deconv_info)
{
    bound_ = bind_on_gpu("CLGEMMDeconvolutionLayer", describe::deconvolution(deconv_info, false, {}),
                         {input, weights, bias}, output);
}

Status CLGEMMDeconvolutionLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *bias,
                                          const ITensorInfo *output, const PadStrideInfo &deconv_info)
{
    return validate_on_gpu("CLGEMMDeconvolutionLayer", describe::deconvolution(deconv_info, false, {}),
                           {input, weights, bias}, output);
}

} // namespace arm_compute
