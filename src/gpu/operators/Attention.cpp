// Two batches of products with a softmax between them. The heads that share keys are more rows of one product.
#include "src/gpu/operators/Product.h"

namespace arm_compute::gpu {
namespace {

/// `left` and the chain's views are (columns, positions, heads of a group, batches, groups), and `right` is
/// (columns, depth, 1, batches, groups).
void multiply_heads(Planner &planner, const View &left, const View &right, Chain &chain)
{
    Product product;
    product.src = left;
    product.weights = right.slice(3, 0, 1).slice(4, 0, 1);
    product.matrices = right.slice(0, 0, 1).slice(1, 0, 1);
    product.result = chain.views()[0].shape;
    product.first_item = 3;
    product.window.x.input = product.window.x.output = product.result[1];
    product.window.y.input = product.window.y.output = product.result[2];
    // A plan has room for only one image.
    Tuning tuning = default_tuning(product, planner.device);
    tuning.image = 0;
    add_product(planner, product, tuning, chain);
}

} // namespace

Status make(const ops::Attention &op, const Operands &in, Planner &planner)
{
    const auto heads_of = [&](size_t input) { return in[input].swapped(1, op.interleaved[input] ? 2 : 1); };
    const size_t groups = heads_of(op.Keys).shape[2];
    const auto grouped = [&](const View &view) { return view.split(2, groups, 4); };

    View::Shape shape = heads_of(op.Queries).shape;
    shape[0] = heads_of(op.Keys).shape[1];
    const View scores = planner.temporary(Phase::Run, DataType::F32, shape);
    Chain scoring(planner, scores);
    Ending masked;
    masked.alpha = op.scale, masked.addend = in[op.Mask];
    end_sums(scoring, {}, masked);
    for (View &view : scoring.views()) view = grouped(view);
    multiply_heads(planner, grouped(heads_of(op.Queries)), grouped(heads_of(op.Keys)).swapped(0, 1), scoring);

    planner.add(softmax_kernel(scores, scores, 1, false, planner.device));

    Chain chain(planner);
    end_sums(chain, {}, {});
    ARM_COMPUTE_RETURN_ON_ERROR(chain.add_fused_steps());
    for (View &view : chain.views()) view = grouped(view.swapped(1, 2));
    multiply_heads(planner, grouped(scores), grouped(heads_of(op.Values)), chain);
    planner.plan.name = "attention_" + planner.plan.name;
    return {};
}

} // namespace arm_compute::gpu
