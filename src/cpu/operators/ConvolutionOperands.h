// What the kinds of convolution share: finding their window and their tensors.
#pragma once

#include "src/cpu/Copy.h"
#include "src/cpu/Patches.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

/// `op` is a Convolution or a DepthwiseConvolution.
template <typename Op>
SlidingWindow window_of(const Op &op, const ops::Inputs &inputs, const ITensorInfo &output)
{
    const auto size_of = [&](const ITensorInfo &tensor) {
        const auto image = ops::ImageShape::of(tensor.tensor_shape(), inputs[Op::Src]->data_layout());
        return Size2D(image.width, image.height);
    };
    return sliding_window(size_of(*inputs[Op::Src]), size_of(output), size_of(*inputs[Op::Weights]), op.dilation,
                          op.window);
}

/// What a convolution was configured with. A run goes by this, since callers pass empty tensors for absent ones.
struct ConvolutionForm {
    explicit ConvolutionForm(const ops::Inputs &inputs)
        : layout(inputs[ops::Convolution::Src]->data_layout()), has_bias(ops::optional(inputs, ops::Convolution::Bias)),
          has_residual(ops::optional(inputs, ops::Convolution::Residual))
    {
    }

    DataLayout layout;
    bool has_bias, has_residual;
};

/// The tensors of one run as NHWC. The output and residual are staged unless `usable`; an absent one has null data.
struct ConvolutionOperands {
    ConvolutionOperands(const ConvolutionForm &form, const Tensors &tensors, bool (*usable)(const View &))
        : src(View::nhwc(tensors.input(ops::Convolution::Src), form.layout)),
          bias(staged(form.has_bias ? View::of(tensors.input(ops::Convolution::Bias)) : View(), usable, Staged::Read)),
          residual(
              staged(form.has_residual ? View::nhwc(tensors.input(ops::Convolution::Residual), form.layout) : View(),
                     usable, Staged::Read)),
          output(staged(View::nhwc(tensors.output, form.layout), usable, Staged::Write))
    {
    }

    View src;
    Staged bias, residual, output;
};

/// A grouped convolution with one channel in each group, on the depthwise kernels.
Status make_depthwise_of(const ops::Convolution &op, const ops::Inputs &inputs, const ITensorInfo &output,
                         OperatorPtr &result);

} // namespace arm_compute::cpu
