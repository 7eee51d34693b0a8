// Operators that work along axes, wherever those lie in memory.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/import/lowering/Dimensions.h"
#include "src/import/lowering/Fusions.h"
#include "src/import/lowering/Operators.h"

#include <algorithm>
#include <cmath>

namespace armature::importer::lowering {
namespace {

bool has_axis(const Axes &axes, size_t axis)
{
    return position_of(axes, axis) < axes.size();
}

/// The shape of `x`, with 1 for the axes that are among `axes`, or else for those that are not.
Shape flattened(const Value &x, const Axes &axes, bool among)
{
    Shape shape = x.shape;
    for (size_t axis = 0; axis < x.rank(); ++axis)
        if (has_axis(axes, axis) == among) shape[axis] = 1;
    return shape;
}

double of_nothing(Reduction kind)
{
    switch (kind) {
    case Reduction::Max: return -HUGE_VAL;
    case Reduction::Min: return HUGE_VAL;
    case Reduction::Mean: return std::nan("");
    case Reduction::Product:
    case Reduction::All: return 1;
    default: return 0;
    }
}

/// Applies an operator that has an `axis`, which gets `size` elements.
template <typename Op>
Value along(const Value &x, size_t axis, Op op, size_t size, DataType type, const QuantizationInfo &levels = {})
{
    Shape shape = x.shape;
    shape[x.axis(int64_t(axis))] = size;
    if (count(shape) == 0) return x.builder->empty(type, shape);
    const Line line(x, axis);
    op.axis = decltype(op.axis)(line.dimension);
    return x.builder->traced(x.builder->result(x.builder->apply(op, {line.node}, levels), shape, x.order),
                             {op, {x}, {axis}});
}

/// For axes that are not the fastest, such as the pixels of an NHWC image, where copying would cost more.
Value normalize_in_steps(const Value &x, const Axes &axes, float epsilon)
{
    const Value wide = x.type == DataType::F64 ? x : cast(x, DataType::F32);
    const Value centred = wide - reduce(Reduction::Mean, wide, axes, true);
    const double share = 1 / double(count(sizes_of(x.shape, axes)));
    const Value variance = reduce(Reduction::SumSquares, centred, axes, true) * share;
    return cast(centred * unary({Unary::Rsqrt}, variance + epsilon), x.type);
}

} // namespace

Value reduce(Reduction kind, const Value &x, const Axes &axes, bool keep_axes, const QuantizationInfo &levels)
{
    const Shape shape = flattened(x, axes, true);
    Value result;
    if (x.size() == 0) {
        result = expand(scalar_like(x, of_nothing(kind)), shape);
    } else {
        ops::Reduce op{kind, 0};
        Shape sizes;
        for (auto axis = x.order.rbegin(); axis != x.order.rend(); ++axis) {
            if (x.shape[*axis] == 1) continue;
            const bool reduced = has_axis(axes, *axis);
            if (sizes.empty() || op.reduces(sizes.size() - 1) != reduced) sizes.push_back(1);
            sizes.back() *= x.shape[*axis];
            op.axes |= unsigned(reduced) << (sizes.size() - 1);
        }
        const NodeID node = x.builder->apply(op, {x.builder->view(x, tensor_shape(sizes))}, levels);
        Axes sorted = axes;
        std::sort(sorted.begin(), sorted.end());
        result = x.builder->traced(x.builder->result(node, shape, x.order), {op, {x}, sorted});
        result.is_boolean = x.is_boolean;
    }
    return keep_axes ? result : squeeze(result, axes);
}

Value softmax(const Value &x, size_t axis, const ops::Softmax &op, const QuantizationInfo &levels)
{
    return along(x, axis, op, x.dimension(int64_t(axis)), x.type, levels);
}

Value arg_extreme(const Value &x, size_t axis, ops::ArgExtreme op)
{
    return along(x, axis, op, 1, op.type);
}

Value top_k(const Value &x, size_t axis, ops::TopK op)
{
    return along(x, axis, op, op.k, op.index_type == DataType::UNKNOWN ? x.type : op.index_type);
}

Value cumulative_sum(const Value &x, size_t axis, ops::CumulativeSum op)
{
    return along(x, axis, op, x.dimension(int64_t(axis)), x.type);
}

Value local_response_norm(const Value &x, size_t axis, ops::LocalResponseNormalization op)
{
    return along(x, axis, op, x.dimension(int64_t(axis)), x.type);
}

bool normalizes_in_place(const Value &x, const Axes &axes)
{
    Axes order = x.order;
    std::stable_partition(order.begin(), order.end(), [&](size_t axis) { return !has_axis(axes, axis); });
    return x.type != DataType::F64 && lies_in(x, order);
}

bool is_line_of(const Value &factors, const Value &x, const Axes &axes)
{
    if (factors.type != x.type || factors.rank() > x.rank()) return false;
    const Shape line = flattened(x, axes, false);
    return broadcast_shapes(factors.shape, x.shape) == x.shape && broadcast_shapes(factors.shape, line) == line;
}

Value layer_norm(const Value &x, const Axes &axes, float epsilon, const Value &scale, const Value &shift)
{
    for (const Value *operand : {&scale, &shift})
        ARMATURE_CHECK(!*operand || broadcast_shapes(operand->shape, x.shape) == x.shape, "a scale or bias has shape ",
                       text(operand->shape), ", which does not broadcast to ", text(x.shape));
    if (x.size() == 0) return x;
    const bool in_place = normalizes_in_place(x, axes);
    const bool scales = in_place && scale && is_line_of(scale, x, axes);
    const bool shifts = in_place && shift && (scales || !scale) && is_line_of(shift, x, axes);

    Value result;
    if (in_place) {
        const Shape line = flattened(x, axes, false);
        const size_t length = count(line);
        const auto as_line = [&](const Value &factors) {
            return x.builder->view(arrange(expand(factors, line), x.order), TensorShape(length));
        };
        const ops::LayerNormalization op{epsilon};
        const NodeID node =
            x.builder->apply(op, {x.builder->view(x, TensorShape(length, x.size() / length)),
                                  scales ? as_line(scale) : EmptyNodeID, shifts ? as_line(shift) : EmptyNodeID});
        result = x.builder->traced(x.builder->result(node, x.shape, x.order),
                                   {op, {x, scales ? scale : Value(), shifts ? shift : Value()}, axes});
    } else {
        result = normalize_in_steps(x, axes, epsilon);
    }
    if (scale && !scales) result = result * scale;
    return shift && !shifts ? result + shift : result;
}

Value batch_norm(const Value &x, size_t axis, const Value &mean, const Value &variance, float epsilon,
                 const Value &scale, const Value &shift)
{
    const size_t channels = x.dimension(int64_t(axis));
    if (x.size() == 0) return x;
    Builder &builder = *x.builder;
    Axes order = x.order;
    std::stable_partition(order.begin(), order.end(), [&](size_t other) { return other != axis; });
    const Value rows = arrange(x, order);
    // With the shape of its node, no Reshape keeps a pass from folding this into the weights before it.
    const bool has_rows = builder.info(rows.node).dimension(0) == channels;
    std::vector<NodeID> nodes{has_rows ? builder.view(rows)
                                       : builder.view(rows, TensorShape(channels, x.size() / channels))};
    for (const Value *line : {&mean, &variance, &shift, &scale})
        nodes.push_back(builder.view(cast(*line, x.type), TensorShape(channels)));
    return builder.result(builder.apply(ops::BatchNormalization{epsilon, {}}, nodes), x.shape, order);
}

} // namespace armature::importer::lowering
