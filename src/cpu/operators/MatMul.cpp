#include "src/cpu/Copy.h"
#include "src/cpu/matrix/Product.h"
#include "src/cpu/operators/LowpPasses.h"
#include "src/cpu/operators/QuantizedWeights.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

/// A stack of matrices: `matrix` is the first, and `batches` has only the batch dimensions, from dimension 0.
struct Stack {
    Stack(const View &view, size_t first_batch) : matrix(view.item(0, first_batch)), batches(view)
    {
        std::rotate(batches.shape.begin(), batches.shape.begin() + first_batch, batches.shape.end());
        std::rotate(batches.strides.begin(), batches.strides.begin() + first_batch, batches.strides.end());
        std::fill(batches.shape.end() - first_batch, batches.shape.end(), 1);
    }

    /// The matrix that goes with matrix `index` of `output`.
    View beside(const Stack &output, size_t index) const
    {
        View view = matrix;
        view.data += batches.broadcast_to(output.batches.shape).offset_of(index, 0);
        return view;
    }

    View matrix, batches;
};

class MatMul : public Operator {
public:
    MatMul(const ops::MatMul &op, const ops::Inputs &inputs, const Product::Problem &problem)
        : op_(op), product_(problem), fixed_format_(is_fixed_format(op.weight_format)),
          has_c_(ops::optional(inputs, ops::MatMul::C) && op.beta != 0.f),
          b_matrices_(inputs[ops::MatMul::B]->tensor_shape().total_size_upper(2))
    {
        for (size_t i = 0; i < View::rank; ++i) b_shape_[i] = inputs[ops::MatMul::B]->dimension(i);
    }

    const char *kernel_name() const override { return product_.kernel_name(); }
    bool packs(size_t input) const override
    {
        return input == ops::MatMul::B ? !fixed_format_ : input == ops::MatMul::C && product_.is_quantized();
    }
    size_t packed_size() const override { return fixed_format_ ? 0 : b_matrices_ * product_.matrix_bytes(); }

    void pack(const Tensors &tensors, void *packed) const override
    {
        if (fixed_format_) return;
        const View b = View::of(tensors.input(ops::MatMul::B)).swapped(0, op_.transpose_b ? 0 : 1);
        const View bias = has_c_ && product_.is_quantized() ? View::of(tensors.input(ops::MatMul::C)) : View();
        product_.pack(
            b_matrices_,
            [&](size_t index) {
                return PackedMatrix::Source{b.item(index, 2).swapped(1, 3), bias};
            },
            packed);
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        const size_t first_batch = op_.output_height > 0 ? 3 : 2;
        const auto stage = [&](const View &view, Staged::Use use) {
            return Staged(view, !view.data || Product::Rows::usable(view.item(0, first_batch)), use,
                          product_.result_type());
        };
        const bool adds_c = has_c_ && !product_.is_quantized();
        const Staged staged_c = stage(adds_c ? View::of(tensors.input(ops::MatMul::C)) : View(), Staged::Read);
        const Staged staged_output = stage(View::of(tensors.output), op_.accumulate ? Staged::Read : Staged::Write);
        const View given_a = View::of(tensors.input(ops::MatMul::A)).swapped(0, op_.transpose_a ? 1 : 0);
        const Staged staged_a(given_a, !op_.a_is_image || given_a.is_uniform(1, 2), Staged::Read);

        const Stack a(staged_a.view(), op_.a_is_image ? 3 : 2), c(staged_c.view(), first_batch),
            output(staged_output.view(), first_batch);
        const View weights = fixed_format_ ? View::of(tensors.input(ops::MatMul::B)) : packed_view(packed);
        Stack b(weights, op_.batch_in_dimension_3 ? 1 : 2);
        if (op_.batch_in_dimension_3) b.batches.shape[0] = 1;

        const size_t first_values = product_.is_dynamic() ? product_.first_value_count() : 0;
        const Scratch starts(b_matrices_ * first_values * sizeof(int32_t));
        ZeroPoints zeros;
        if (product_.is_dynamic()) {
            zeros = ZeroPoints::of_lowp(*tensors.input(ops::MatMul::A)->info(), *tensors.input(ops::MatMul::B)->info());
            for (size_t i = 0; i < b_matrices_; ++i)
                product_.write_first_values(zeros, weights.data + i * product_.matrix_bytes(),
                                            starts.data<int32_t>() + i * first_values);
        }

        product_.run(output.batches.elements(), [&](size_t index) {
            Product::Item item{a.beside(output, index),
                               b.beside(output, index).data,
                               weights.strides[1],
                               Product::Rows::of(output.beside(output, index)),
                               {},
                               {},
                               op_.alpha};
            if (adds_c) item.addend = Product::Rows::of(c.beside(output, index)), item.addend_scale = op_.beta;
            if (op_.accumulate) (adds_c ? item.start : item.addend) = item.output;
            if (product_.is_dynamic()) {
                const size_t matrix = size_t(b.beside(output, index).data - weights.data) / product_.matrix_bytes();
                item.start.data = starts.data() + matrix * first_values * sizeof(int32_t), item.zeros = zeros;
            }
            return item;
        });
        staged_output.write_back();
    }

private:
    /// Packed weights, with the strides that B would have in a fixed format.
    View packed_view(const void *packed) const
    {
        View::Shape shape = b_shape_;
        shape[0] = product_.matrix_bytes(), shape[1] = 1;
        View view = View::dense(const_cast<void *>(packed), DataType::U8, shape);
        view.strides[1] = product_.panel_stride();
        return view;
    }

    ops::MatMul op_;
    Product product_;
    bool fixed_format_, has_c_;
    size_t b_matrices_;
    View::Shape b_shape_{};
};

} // namespace

Status make(const ops::MatMul &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    if (ops::has_only_weights_quantized(*inputs[ops::MatMul::A], *inputs[ops::MatMul::B]))
        return make_with_quantized_weights(op, inputs, result);
    if (needs_second_pass(op, output)) return make_in_two_passes(op, inputs, output, result);
    const ops::MatMulShape sizes = shape_of(op, inputs);
    Product::Problem problem = Product::Problem::matrix(sizes.rows, sizes.depth, sizes.columns);
    const ITensorInfo *a = inputs[ops::MatMul::A], *b = inputs[ops::MatMul::B];
    ARM_COMPUTE_RETURN_ON_ERROR(op.lowp ? problem.encoding.read_lowp(*a, *b, output, *op.lowp, sizes.columns)
                                        : problem.encoding.read({"A", a}, {"B", b}, output, sizes.columns));
    problem.encoding.fast_math = op.fast_math, problem.encoding.wide_sums = op.wide_sums;
    // Sums that alpha and beta bring back into range would overflow F16 on the way, and the two would be rounded.
    if (op.alpha != 1.f || (op.beta != 1.f && op.beta != 0.f && ops::optional(inputs, ops::MatMul::C)))
        problem.encoding.wide_sums = true;
    problem.activation = op.activation, problem.format = op.weight_format;
    ARM_COMPUTE_RETURN_ON_ERROR(Product::check(problem));
    ARMATURE_REQUIRE(!op.accumulate || op.alpha == 1.f || op.beta == 0.f || !ops::optional(inputs, ops::MatMul::C),
                     "alpha is ", op.alpha, ", but must be 1 when both C and the old output are added");
    result = std::make_unique<MatMul>(op, inputs, problem);
    return {};
}

} // namespace arm_compute::cpu
