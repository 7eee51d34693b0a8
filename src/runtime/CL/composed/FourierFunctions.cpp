#include "arm_compute/runtime/CL/functions/CLFFT1D.h"
#include "arm_compute/runtime/CL/functions/CLFFT2D.h"
#include "arm_compute/runtime/CL/functions/CLFFTConvolutionLayer.h"
#include "arm_compute/runtime/CL/functions/CLPixelWiseMultiplication.h"
#include "src/runtime/CL/CLBoundOperator.h"
#include "src/runtime/CL/composed/Binding.h"
#include "src/runtime/recipes/Fourier.h"

namespace arm_compute {

void CLFFT1D::configure(const ICLTensor *input, ICLTensor *output, const FFT1DInfo &config)
{
    steps_ = bind_recipe_on_gpu("CLFFT1D", recipes::fft(info_of(input), info_of(output), config), {input, output});
}

Status CLFFT1D::validate(const ITensorInfo *input, const ITensorInfo *output, const FFT1DInfo &config)
{
    return validate_recipe_on_gpu("CLFFT1D", recipes::fft(input, output, config));
}

void CLFFT2D::configure(const ICLTensor *input, ICLTensor *output, const FFT2DInfo &config)
{
    steps_ = bind_recipe_on_gpu("CLFFT2D", recipes::fft(info_of(input), info_of(output), config), {input, output});
}

Status CLFFT2D::validate(const ITensorInfo *input, const ITensorInfo *output, const FFT2DInfo &config)
{
    return validate_recipe_on_gpu("CLFFT2D", recipes::fft(input, output, config));
}

void CLFFTConvolutionLayer::configure(ICLTensor *input, const ICLTensor *weights, const ICLTensor *biases,
                                      ICLTensor *output, const PadStrideInfo &conv_info,
                                      const ActivationLayerInfo &act_info, bool /*enable_fast_math*/)
{
    bound_ = bind_on_gpu(
        "CLFFTConvolutionLayer",
        describe::convolution(ops::Convolution::Method::Fastest, describe::plain_convolution(conv_info, act_info)),
        {input, weights, biases}, output);
}

Status CLFFTConvolutionLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                                       const ITensorInfo *output, const PadStrideInfo &conv_info,
                                       const ActivationLayerInfo &act_info, bool /*enable_fast_math*/)
{
    return validate_on_gpu(
        "CLFFTConvolutionLayer",
        describe::convolution(ops::Convolution::Method::Fastest, describe::plain_convolution(conv_info, act_info)),
        {input, weights, biases}, output);
}

void CLComplexPixelWiseMultiplication::configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output,
                                                 const ActivationLayerInfo &act_info)
{
    steps_ = bind_recipe_on_gpu("CLComplexPixelWiseMultiplication",
                                recipes::complex_product(info_of(input1), info_of(input2), info_of(output), act_info),
                                {input1, input2, output});
}

Status CLComplexPixelWiseMultiplication::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                                  const ITensorInfo *output, const ActivationLayerInfo &act_info)
{
    return validate_recipe_on_gpu("CLComplexPixelWiseMultiplication",
                                  recipes::complex_product(input1, input2, output, act_info));
}

} // namespace arm_compute
