// What the kinds of convolution share: finding their window and their tensors.
#pragma once

#include "arm_compute/core/Utils.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Patches.h"
#include "src/cpu/matrix/Encoding.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

/// `op` is a Convolution, a Deconvolution or a DepthwiseConvolution.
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

template <typename Op>
Status read_encoding(const ops::Inputs &inputs, const ITensorInfo &output, Encoding &encoding)
{
    const size_t filters = ops::ImageShape::of(output.tensor_shape(), inputs[Op::Src]->data_layout()).channels;
    return encoding.read({"src", inputs[Op::Src]}, {"weights", inputs[Op::Weights]}, output, filters);
}

/// What a convolution was configured with. A run goes by this, since callers pass empty tensors for absent ones.
struct ConvolutionForm {
    explicit ConvolutionForm(const ops::Inputs &inputs)
        : layout(inputs[ops::Convolution::Src]->data_layout()), has_bias(ops::optional(inputs, ops::Convolution::Bias)),
          has_residual(ops::optional(inputs, ops::Convolution::Residual))
    {
    }

    View bias(const Tensors &tensors) const
    {
        return has_bias ? View::of(tensors.input(ops::Convolution::Bias)) : View();
    }

    DataLayout layout;
    bool has_bias, has_residual;
};

/// The tensors of one run as NHWC. All but `src` are staged unless they are `usable` and of `type`; an absent one has
/// null data, as has a bias that was packed.
struct ConvolutionOperands {
    ConvolutionOperands(const ConvolutionForm &form, const Tensors &tensors, bool (*usable)(const View &),
                        DataType type)
        : src(View::nhwc(tensors.input(ops::Convolution::Src), form.layout)),
          bias(staged(is_data_type_float(type) ? form.bias(tensors) : View(), usable, Staged::Read, type)),
          residual(
              staged(form.has_residual ? View::nhwc(tensors.input(ops::Convolution::Residual), form.layout) : View(),
                     usable, Staged::Read, type)),
          output(staged(View::nhwc(tensors.output, form.layout), usable, Staged::Write, type))
    {
    }

    View src;
    Staged bias, residual, output;
};

/// A grouped convolution with one channel in each group, on the depthwise kernels.
Status make_depthwise_of(const ops::Convolution &op, const ops::Inputs &inputs, const ITensorInfo &output,
                         OperatorPtr &result);

} // namespace arm_compute::cpu
