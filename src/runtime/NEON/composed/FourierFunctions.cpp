#include "arm_compute/runtime/NEON/functions/NEFFT1D.h"
#include "arm_compute/runtime/NEON/functions/NEFFT2D.h"
#include "arm_compute/runtime/NEON/functions/NEFFTConvolutionLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h"
#include "src/runtime/NEON/BoundOperator.h"
#include "src/runtime/NEON/composed/Binding.h"
#include "src/runtime/recipes/Fourier.h"

namespace arm_compute {

void NEFFT1D::configure(const ITensor *input, ITensor *output, const FFT1DInfo &config)
{
    steps_ = bind_recipe("NEFFT1D", recipes::fft(info_of(input), info_of(output), config), {input, output});
}

Status NEFFT1D::validate(const ITensorInfo *input, const ITensorInfo *output, const FFT1DInfo &config)
{
    return validate_recipe("NEFFT1D", recipes::fft(input, output, config));
}

void NEFFT2D::configure(const ITensor *input, ITensor *output, const FFT2DInfo &config)
{
    steps_ = bind_recipe("NEFFT2D", recipes::fft(info_of(input), info_of(output), config), {input, output});
}

Status NEFFT2D::validate(const ITensorInfo *input, const ITensorInfo *output, const FFT2DInfo &config)
{
    return validate_recipe("NEFFT2D", recipes::fft(input, output, config));
}

void NEFFTConvolutionLayer::configure(ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                                      const PadStrideInfo &conv_info, const ActivationLayerInfo &act_info,
                                      bool /*enable_fast_math*/)
{
    bound_ = bind_operator(
        "NEFFTConvolutionLayer",
        describe::convolution(ops::Convolution::Method::Fastest, describe::plain_convolution(conv_info, act_info)),
        {input, weights, biases}, output);
}

Status NEFFTConvolutionLayer::validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                                       const ITensorInfo *output, const PadStrideInfo &conv_info,
                                       const ActivationLayerInfo &act_info, bool /*enable_fast_math*/)
{
    return validate_operator(
        "NEFFTConvolutionLayer",
        describe::convolution(ops::Convolution::Method::Fastest, describe::plain_convolution(conv_info, act_info)),
        {input, weights, biases}, output);
}

void NEComplexPixelWiseMultiplication::configure(const ITensor *input1, const ITensor *input2, ITensor *output,
                                                 const ActivationLayerInfo &act_info)
{
    steps_ = bind_recipe("NEComplexPixelWiseMultiplication",
                         recipes::complex_product(info_of(input1), info_of(input2), info_of(output), act_info),
                         {input1, input2, output});
}

Status NEComplexPixelWiseMultiplication::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                                  const ITensorInfo *output, const ActivationLayerInfo &act_info)
{
    return validate_recipe("NEComplexPixelWiseMultiplication",
                           recipes::complex_product(input1, input2, output, act_info));
}

} // namespace arm_compute
