#include "src/import/lowering/Dimensions.h"
#include "src/import/lowering/Fusions.h"
#include "src/import/lowering/Operators.h"

#include <algorithm>

namespace armature::importer::lowering {
namespace {

/// The order of `x`, but with its last axis fastest.
Axes order_of_rows(const Value &x)
{
    Axes order = x.order;
    std::stable_partition(order.begin(), order.end(), [&](size_t axis) { return axis != x.rank() - 1; });
    return order;
}

/// A node of the matrices in `x`, which are `transposed` if that is how they lie.
NodeID view_matrices(const Value &x, const Axes &batches, bool &transposed)
{
    Axes order = row_major(x.rank()), swapped = order;
    std::swap(swapped[x.rank() - 1], swapped[x.rank() - 2]);
    transposed = !lies_in(x, order) && lies_in(x, swapped);
    if (transposed) order = swapped;
    Axes dimensions{order[x.rank() - 1], order[x.rank() - 2]};
    dimensions.insert(dimensions.end(), batches.begin(), batches.end());
    return view_along(arrange(x, order), dimensions);
}

Value multiply_batches(ops::MatMul op, const Value &a, const Value &b, const Shape &shape,
                       const QuantizationInfo &levels)
{
    Axes batches;
    for (size_t axis = shape.size() - 2; axis-- > 0;)
        if (shape[axis] != 1) batches.push_back(axis);
    const NodeID left = view_matrices(with_rank(a, shape.size()), batches, op.transpose_a);
    const NodeID right = view_matrices(with_rank(b, shape.size()), batches, op.transpose_b);
    return a.builder->result(a.builder->apply(op, {left, right}, levels), shape, row_major(shape.size()));
}

/// Checks the shapes and handles vectors and empty operands, as numpy's matmul. `multiply` gets matrices.
template <typename Multiply>
Value numpy_product(const Value &a, const Value &b, DataType type, const Multiply &multiply)
{
    const Value left = a.rank() == 1 ? unsqueeze(a, {0}) : a, right = b.rank() == 1 ? unsqueeze(b, {1}) : b;
    ARMATURE_CHECK(a.rank() > 0 && b.rank() > 0 && left.dimension(-1) == right.dimension(-2), "shapes ", text(a.shape),
                   " and ", text(b.shape), " cannot be multiplied");
    Shape shape =
        broadcast_shapes({left.shape.begin(), left.shape.end() - 2}, {right.shape.begin(), right.shape.end() - 2});
    shape.insert(shape.end(), {left.dimension(-2), right.dimension(-1)});

    const Value product = a.size() == 0 || b.size() == 0
                              ? expand(a.builder->constant(std::vector<double>{0}, type, {}), shape)
                              : multiply(left, right, shape);
    Axes added;
    if (a.rank() == 1) added.push_back(shape.size() - 2);
    if (b.rank() == 1) added.push_back(shape.size() - 1);
    return squeeze(product, added);
}

bool is_one_matrix(const Value &x)
{
    return x.size() == x.dimension(-1) * x.dimension(-2);
}

Value as_one_matrix(const Value &x)
{
    return reshape(x, {x.dimension(-2), x.dimension(-1)});
}

/// For the types that have no matrix kernels.
Value multiply_by_elements(const Value &a, const Value &b, const Shape &shape)
{
    return reduce(Reduction::Sum, unsqueeze(a, {a.rank()}) * unsqueeze(b, {b.rank() - 2}), {shape.size() - 1}, false);
}

} // namespace

Value fully_connected(const Value &x, const Value &weights, const Value &bias, const QuantizationInfo &levels)
{
    ARMATURE_CHECK(x.rank() > 0 && weights.rank() == 2 && x.dimension(-1) == weights.shape[1], "an input of shape ",
                   text(x.shape), " does not fit weights of shape ", text(weights.shape));
    const size_t outputs = weights.shape[0], depth = weights.shape[1];
    Shape shape = x.shape;
    shape.back() = outputs;
    if (x.size() == 0 || outputs == 0) return expand(bias && depth == 0 ? bias : scalar_like(x, 0), shape);

    Builder &builder = *x.builder;
    const Value rows = arrange(x, order_of_rows(x));
    ops::FullyConnected op;
    op.transpose_weights = lies_in(weights, {0, 1});
    const NodeID node = builder.apply(op,
                                      {builder.view(rows, TensorShape(depth, x.size() / depth)),
                                       view_along(weights, op.transpose_weights ? Axes{1, 0} : Axes{0, 1}),
                                       bias ? builder.view(bias, TensorShape(outputs)) : EmptyNodeID},
                                      levels);
    return builder.result(node, shape, rows.order);
}

Value matmul(const Value &a, const Value &b, const QuantizationInfo &levels)
{
    return numpy_product(a, b, a.type, [&](const Value &left, const Value &right, const Shape &shape) {
        if (a.type == DataType::F64 || (!is_float(a.type) && a.quantization.empty()))
            return multiply_by_elements(left, right, shape);
        if (Value fused = fuse_attention(left, right)) return fused;
        const Value product = is_one_matrix(right) ? fully_connected(with_rank(left, shape.size()),
                                                                     swap_axes(as_one_matrix(right), 0, 1), {}, levels)
                                                   : multiply_batches({}, left, right, shape, levels);
        return a.builder->traced(product, {ops::MatMul{}, {left, right}, {}});
    });
}

Value integer_matmul(const Value &a, const Value &b)
{
    ops::MatMul op;
    op.lowp.emplace();
    return numpy_product(as_levels(a, {1.f, 0}), as_levels(b, {1.f, 0}), DataType::S32,
                         [&](const Value &left, const Value &right, const Shape &shape) {
                             if (!is_one_matrix(right)) return multiply_batches(op, left, right, shape, {});
                             const size_t depth = left.dimension(-1), rows = left.size() / depth;
                             return reshape(multiply_batches(op, reshape(left, {rows, depth}), as_one_matrix(right),
                                                             {rows, shape.back()}, {}),
                                            shape);
                         });
}

} // namespace armature::importer::lowering
