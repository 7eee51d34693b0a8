#include "src/cpu/operators/QuantizedWeights.h"

#include "src/cpu/matrix/DynamicProduct.h"

namespace arm_compute::cpu {
namespace {

using Input = ops::FullyConnected::Input;
static_assert(int(Input::Src) == ops::MatMul::A && int(Input::Weights) == ops::MatMul::B &&
              int(Input::Bias) == ops::MatMul::C);

/// Where the operands have their depth.
struct Arrangement {
    /// The first three dimensions of the source, with those of the depth first and in the weights' order.
    std::array<size_t, 3> order{0, 1, 2};
    size_t depth_dimensions = 1;
    bool weights_start_with_depth = true, has_bias = false;
};

/// All the rows meet the same weights, so both operators are one product, whatever the batches.
class QuantizedWeightsProduct : public Operator {
public:
    QuantizedWeightsProduct(const DynamicProduct::Problem &problem, const ITensorInfo &weights,
                            const Arrangement &arrangement)
        : product_(problem, weights), arrangement_(arrangement)
    {
    }

    const char *kernel_name() const override { return product_.kernel_name(); }
    bool packs(size_t input) const override { return input == Input::Weights; }
    size_t packed_size() const override { return product_.packed_size(); }

    void pack(const Tensors &tensors, void *packed) const override
    {
        const View weights = View::of(tensors.input(Input::Weights));
        product_.pack(weights.swapped(0, arrangement_.weights_start_with_depth ? 0 : 1), packed);
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        const View given = View::of(tensors.input(Input::Src));
        View src = given;
        for (size_t i = 0; i < 3; ++i)
            src.shape[i] = given.shape[arrangement_.order[i]], src.strides[i] = given.strides[arrangement_.order[i]];
        const View bias = arrangement_.has_bias ? View::of(tensors.input(Input::Bias)) : View();
        product_.run(src, arrangement_.depth_dimensions, packed, bias, View::of(tensors.output));
    }

private:
    DynamicProduct product_;
    Arrangement arrangement_;
};

Status make_product(const DynamicProduct::Problem &problem, const ops::Inputs &inputs, const Arrangement &arrangement,
                    OperatorPtr &result)
{
    ARMATURE_REQUIRE(problem.depth <= DynamicProduct::max_depth, "the depth is ", problem.depth,
                     ", but with quantized weights it must be at most ", DynamicProduct::max_depth);
    result = std::make_unique<QuantizedWeightsProduct>(problem, *inputs[Input::Weights], arrangement);
    return {};
}

} // namespace

Status make_with_quantized_weights(const ops::FullyConnected &op, const ops::Inputs &inputs, OperatorPtr &result)
{
    const ops::FullyConnectedShape sizes = shape_of(op, inputs);
    Arrangement arrangement;
    arrangement.weights_start_with_depth = op.transpose_weights;
    arrangement.has_bias = ops::optional(inputs, Input::Bias);
    if (sizes.flattens) {
        arrangement.depth_dimensions = 3;
        // The blocks follow the order that the weights were trained in, so it is the source that is reordered.
        if (inputs[Input::Src]->data_layout() != op.trained_layout)
            arrangement.order =
                op.trained_layout == DataLayout::NCHW ? std::array<size_t, 3>{1, 2, 0} : std::array<size_t, 3>{2, 0, 1};
    }
    return make_product({sizes.rows, sizes.depth, sizes.outputs, op.activation}, inputs, arrangement, result);
}

Status make_with_quantized_weights(const ops::MatMul &op, const ops::Inputs &inputs, OperatorPtr &result)
{
    const TensorShape &b = inputs[ops::MatMul::B]->tensor_shape();
    ARMATURE_REQUIRE(b.total_size_upper(2) == 1, "B has the shape ", b,
                     ", but must be one matrix when it is quantized and A is F32");
    ARMATURE_REQUIRE(!op.accumulate, "accumulate is set, but must not be when B is quantized and A is F32");
    Arrangement arrangement;
    arrangement.weights_start_with_depth = op.transpose_b;
    arrangement.has_bias = ops::optional(inputs, ops::MatMul::C) && op.beta != 0.f;
    ARMATURE_REQUIRE(!arrangement.has_bias || op.beta == 1.f, "beta is ", op.beta,
                     ", but must be 0 or 1 when B is quantized and A is F32");
    if (op.transpose_a) arrangement.order = {1, 0, 2};

    const ops::MatMulShape sizes = shape_of(op, inputs);
    const size_t rows = inputs[ops::MatMul::A]->tensor_shape().total_size() / sizes.depth;
    return make_product({rows, sizes.depth, sizes.columns, op.activation, op.alpha}, inputs, arrangement, result);
}

} // namespace arm_compute::cpu
