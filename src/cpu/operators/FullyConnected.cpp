#include "src/cpu/Copy.h"
#include "src/cpu/matrix/Product.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/QuantizedWeights.h"

namespace arm_compute::cpu {
namespace {

/// All of `view` from dimension `first` on as the rows of a matrix.
bool is_matrix(const View &view, size_t first)
{
    return view.is_dense() || (view.item(0, first).is_dense() && view.is_uniform(first, View::rank - 1));
}

View as_matrix(const View &view, size_t first)
{
    size_t columns = 1, rows = 1;
    for (size_t i = 0; i < first; ++i) columns *= view.shape[i];
    for (size_t i = first; i < View::rank; ++i) rows *= view.shape[i];
    ptrdiff_t row_stride = 0;
    view.is_uniform(first, View::rank - 1, &row_stride);
    return {view.data,
            view.type,
            view.element_size,
            {columns, rows, 1, 1, 1, 1},
            {ptrdiff_t(view.element_size), row_stride}};
}

class FullyConnected : public Operator {
public:
    FullyConnected(const ops::FullyConnected &op, const ops::Inputs &inputs, const Product::Problem &problem,
                   bool flattens)
        : product_(problem), transposed_(!op.transpose_weights), fixed_format_(is_fixed_format(op.weight_format)),
          has_bias_(ops::optional(inputs, ops::FullyConnected::Bias)), depth_dimensions_(flattens ? 3 : 1)
    {
        if (!flattens) {
            depth_shape_[0] = problem.channels;
            return;
        }
        const ITensorInfo &src = *inputs[ops::FullyConnected::Src];
        const size_t d0 = src.dimension(0), d1 = src.dimension(1), d2 = src.dimension(2);
        depth_shape_ = {d0, d1, d2};
        if (src.data_layout() == op.trained_layout)
            depth_steps_ = {1, d0, d0 * d1};
        else if (op.trained_layout == DataLayout::NCHW)
            depth_steps_ = {d1 * d2, 1, d1};
        else
            depth_steps_ = {d2, d2 * d0, 1};
    }

    const char *kernel_name() const override { return product_.kernel_name(); }
    bool packs(size_t input) const override
    {
        return input == ops::FullyConnected::Weights ? !fixed_format_
                                                     : input == ops::FullyConnected::Bias && product_.is_quantized();
    }
    size_t packed_size() const override { return fixed_format_ ? 0 : product_.matrix_bytes(); }

    void pack(const Tensors &tensors, void *packed) const override
    {
        if (fixed_format_) return;
        View weights =
            View::of(tensors.input(ops::FullyConnected::Weights)).swapped(0, transposed_ ? 1 : 0).swapped(1, 3);
        const ptrdiff_t step = weights.strides[0];
        for (size_t i = 0; i < 3; ++i)
            weights.shape[i] = depth_shape_[i], weights.strides[i] = step * ptrdiff_t(depth_steps_[i]);
        product_.pack(
            1,
            [&](size_t) {
                return PackedMatrix::Source{weights, product_.is_quantized() ? bias_of(tensors) : View()};
            },
            packed);
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        const View src = View::of(tensors.input(ops::FullyConnected::Src)), output = View::of(tensors.output);
        const View bias = product_.is_quantized() ? View() : bias_of(tensors);
        const DataType type = product_.result_type();
        const bool src_fits = is_matrix(src, depth_dimensions_);
        const bool bias_fits = !bias.data || (bias.type == type && bias.has_dense_rows());
        const bool output_fits = output.type == type && is_matrix(output, 1);
        // Even stand-ins that copy nothing would add a tenth to a small layer.
        if (src_fits && bias_fits && output_fits) return multiply(tensors, src, packed, bias, output);

        const Staged staged_src(src, src_fits, Staged::Read), staged_bias(bias, bias_fits, Staged::Read, type);
        const Staged staged_output(output, output_fits, Staged::Write, type);
        multiply(tensors, staged_src.view(), packed, staged_bias.view(), staged_output.view());
        staged_output.write_back();
    }

private:
    void multiply(const Tensors &tensors, const View &src, const void *packed, const View &bias,
                  const View &output) const
    {
        ptrdiff_t panel_stride = product_.panel_stride(), output_stride = 0;
        if (fixed_format_) {
            const View weights = View::of(tensors.input(ops::FullyConnected::Weights));
            packed = weights.data, panel_stride = weights.strides[1];
        }
        output.is_uniform(1, View::rank - 1, &output_stride);
        product_.run({as_matrix(src, depth_dimensions_),
                      packed,
                      panel_stride,
                      {output.data, output_stride},
                      {bias.data, 0},
                      {}});
    }

    View bias_of(const Tensors &tensors) const
    {
        return has_bias_ ? View::of(tensors.input(ops::FullyConnected::Bias)) : View();
    }

    Product product_;
    bool transposed_, fixed_format_, has_bias_;
    size_t depth_dimensions_;
    /// The dimensions of src that make up the depth, and how far a step in each goes in the trained weights.
    std::array<size_t, 3> depth_shape_{1, 1, 1}, depth_steps_{1, 1, 1};
};

} // namespace

Status make(const ops::FullyConnected &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    if (ops::has_only_weights_quantized(*inputs[ops::FullyConnected::Src], *inputs[ops::FullyConnected::Weights]))
        return make_with_quantized_weights(op, inputs, result);
    const ops::FullyConnectedShape sizes = shape_of(op, inputs);
    Product::Problem problem = Product::Problem::matrix(sizes.rows, sizes.depth, sizes.outputs);
    ARM_COMPUTE_RETURN_ON_ERROR(problem.encoding.read({"src", inputs[ops::FullyConnected::Src]},
                                                      {"weights", inputs[ops::FullyConnected::Weights]}, output,
                                                      sizes.outputs));
    problem.encoding.fast_math = op.fast_math, problem.encoding.wide_sums = op.wide_sums;
    problem.activation = op.activation, problem.format = op.weight_format;
    ARM_COMPUTE_RETURN_ON_ERROR(Product::check(problem));
    result = std::make_unique<FullyConnected>(op, inputs, problem, sizes.flattens);
    return {};
}

} // namespace arm_compute::cpu
