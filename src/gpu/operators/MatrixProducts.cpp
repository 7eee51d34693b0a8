#include "src/gpu/operators/Product.h"

namespace arm_compute::gpu {
namespace {

/// Moves dimension `from` and all slower ones to `to`. What is pushed out or left behind has size 1.
View shifted(const View &view, size_t from, size_t to)
{
    View moved = view;
    for (size_t d = std::min(from, to); d < View::rank; ++d) moved = moved.slice(d, 0, 1);
    for (size_t i = 0; std::max(from, to) + i < View::rank; ++i)
        moved.shape[to + i] = view.shape[from + i], moved.strides[to + i] = view.strides[from + i];
    return moved;
}

/// Each row is a pixel under a 1x1 window.
Status add_matrix_product(Planner &planner, Product product, const Ending &ending)
{
    product.result = planner.output().shape;
    product.window.x.input = product.window.x.output = product.result[1];
    if (product.first_item > 2) product.window.y.input = product.window.y.output = product.result[2];

    Chain chain(planner);
    end_sums(chain, product.encoding, ending);
    ARM_COMPUTE_RETURN_ON_ERROR(chain.add_fused_steps());
    planner.plan.tuning_key = tuning_key(product, "gemm");
    add_product(planner, product, choose_tuning(planner, product), chain);
    return {};
}

} // namespace

Status make(const ops::MatMul &op, const Operands &in, Planner &planner)
{
    const View a = op.transpose_a ? in[op.A].swapped(0, 1) : in[op.A];
    const View b = op.transpose_b ? in[op.B].swapped(0, 1) : in[op.B], result = planner.result();
    ARM_COMPUTE_RETURN_ON_ERROR(require_product_operands(a, b, op.weight_format));
    ARMATURE_REQUIRE(!op.lowp || (op.lowp->type != GEMMLowpOutputStageType::QUANTIZE_DOWN && !result.is_float()),
                     "on OpenCL, the output must be S32 or come from a QUANTIZE_DOWN_FIXEDPOINT stage; pass the S32 "
                     "output to CLGEMMLowpOutputStage");

    Product product;
    ARM_COMPUTE_RETURN_ON_ERROR(
        op.lowp ? product.encoding.read_lowp(*a.info, *b.info, *result.info, *op.lowp, result.shape[0])
                : product.encoding.read({"A", a.info}, {"B", b.info}, *result.info, result.shape[0]));
    product.encoding.wide_sums = op.wide_sums || op.alpha != 1.f;

    const size_t first_batch = op.output_height > 0 ? 3 : 2;
    View::Shape rows = shifted(a, op.a_is_image ? 3 : 2, first_batch).shape;
    std::copy_n(result.shape.begin() + 1, first_batch - 1, rows.begin() + 1);
    product.src = reshaped(planner, a, rows);
    product.weights = shifted(b, 2, View::rank);
    product.matrices = shifted(b.slice(0, 0, 1).slice(1, 0, 1), 2, first_batch + (op.batch_in_dimension_3 ? 1 : 0));
    // A batch that shares its weights is only more rows.
    product.first_item = first_batch;
    while (product.first_item < 4 && product.matrices.shape[product.first_item] == 1) ++product.first_item;

    Ending ending{op.beta == 0.f ? View() : in[op.C], op.accumulate ? planner.output() : View(), op.activation};
    if (op.lowp && ending.bias.shape[0] == 1) ending.bias = ending.bias.swapped(0, 1);
    ending.alpha = op.alpha, ending.beta = ending.bias ? op.beta : 1;
    ARMATURE_REQUIRE(!op.accumulate || result.memory == Memory::Output, "nothing can be fused after accumulating");
    return add_matrix_product(planner, product, ending);
}

Status make(const ops::FullyConnected &op, const Operands &in, Planner &planner)
{
    const View src = in[op.Src], result = planner.result();
    const View weights = op.transpose_weights ? in[op.Weights].swapped(0, 1) : in[op.Weights];
    ARM_COMPUTE_RETURN_ON_ERROR(require_product_operands(src, weights, op.weight_format));

    Product product;
    ARM_COMPUTE_RETURN_ON_ERROR(
        product.encoding.read({"src", src.info}, {"weights", weights.info}, *result.info, result.shape[0]));
    product.encoding.wide_sums = op.wide_sums;
    View::Shape rows = result.shape;
    rows[0] = weights.shape[1];
    product.src = reshaped(planner, src, rows);
    product.weights = weights;

    const DataLayout layout = src.info->data_layout();
    if (src.shape[0] != weights.shape[1] && layout != op.trained_layout) {
        // The depth is an image in the trained layout, which has to be read in that of src.
        const TensorShape trained = ops::ImageShape::of(src.info->tensor_shape(), layout).in(op.trained_layout);
        const View image = weights.split(1, trained[2], 3).split(1, trained[1], 2);
        product.weights =
            layout == DataLayout::NHWC ? image.swapped(2, 3).swapped(1, 2) : image.swapped(1, 2).swapped(2, 3);
    }
    return add_matrix_product(planner, product, {in[op.Bias], {}, op.activation});
}

} // namespace arm_compute::gpu
