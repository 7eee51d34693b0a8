// Reductions, rankings and normalisations.
#include "src/import/onnx/Call.h"

namespace armature::importer::onnx {
namespace {

Axes reduced_axes(const Call &c)
{
    const Axes axes = to_axes(c.integers("axes", 1), c[0].rank());
    return axes.empty() && !c.flag("noop_with_empty_axes") ? row_major(c[0].rank()) : axes;
}

template <Reduction kind>
Value reduction_of(const Call &c)
{
    return reduce(kind, c[0], reduced_axes(c), c.flag("keepdims", true), c.levels);
}

Value log_sum_exp(const Call &c)
{
    const Value x = is_float(c[0].type) ? widened(c[0]) : cast(c[0], DataType::F64);
    const Axes axes = reduced_axes(c);
    const Value largest = reduce(Reduction::Max, x, axes, true);
    const Value shift = select(unary({Unary::IsInf}, largest), scalar_like(x, 0), largest);
    const Value sum = reduce(Reduction::Sum, unary({Unary::Exp}, x - shift), axes, true);
    return squeeze(cast(unary({Unary::Log}, sum) + shift, c[0].type), c.flag("keepdims", true) ? Axes() : axes);
}

template <bool largest>
Value position_of_extreme(const Call &c)
{
    const Value positions = arg_extreme(c[0], c.axis(0), {0, largest, c.flag("select_last_index")});
    return c.flag("keepdims", true) ? positions : squeeze(positions, {c.axis(0)});
}

Values top_elements(const Call &c)
{
    const size_t k = c.opset < 10 ? c.size("k") : to_size(integer_of(c[1]), "K"), axis = c.axis(-1);
    const bool largest = c.flag("largest", true);
    return {top_k(c[0], axis, {0, k, largest}), top_k(c[0], axis, {0, k, largest, DataType::S64})};
}

Value running_sums(const Call &c)
{
    return cumulative_sum(c[0], c[0].axis(integer_of(c[1])), {0, c.flag("exclusive"), c.flag("reverse")});
}

/// Before opset 13, `function` spans all the axes from `axis` on.
template <Value (*function)(const Value &x, size_t axis, const QuantizationInfo &levels)>
Value over_classes(const Call &c)
{
    const Value &x = c[0];
    const size_t axis = c.axis(c.opset < 13 ? 1 : -1), span = count_between(x.shape, axis, x.rank());
    if (c.opset >= 13 || span == x.shape[axis]) return function(x, axis, c.levels);
    return reshape(function(reshape(x, {count_between(x.shape, 0, axis), span}), 1, c.levels), x.shape);
}

template <bool logarithm>
Value soft_maximum(const Value &x, size_t axis, const QuantizationInfo &levels)
{
    return softmax(x, axis, {1.f, 0, logarithm}, levels);
}

Value hard_maximum(const Value &x, size_t axis, const QuantizationInfo &)
{
    const Value off_and_on = x.builder->constant(std::vector<double>{0, 1}, x.type, {2});
    return x.size() == 0 ? x
                         : one_hot(squeeze(arg_extreme(x, axis, {}), {axis}), off_and_on, x.shape[axis], axis, false);
}

float epsilon_of(const Call &c)
{
    return c.real("epsilon", 1e-5f);
}

Value inverse_deviation(const Value &x, const Axes &axes, float epsilon)
{
    return unary({Unary::Rsqrt}, reduce(Reduction::Mean, x * x, axes, true) + epsilon);
}

/// An input with a number for each channel, shaped to broadcast to `x`.
Value per_channel(const Value &numbers, const Value &x)
{
    ARMATURE_CHECK(numbers.size() == x.dimension(1), "an operand has shape ", text(numbers.shape), ", but there are ",
                   x.shape[1], " channels");
    return along_axis(cast(numbers, x.type), 1, x.rank());
}

Values normalize_batch(const Call &c)
{
    const Value x = c[0].rank() == 1 ? unsqueeze(c[0], {1}) : c[0];
    if (!c.flag("spatial", true) && c[1].rank() > 1)
        return {(x - c[3]) * (c[1] * unary({Unary::Rsqrt}, c[4] + epsilon_of(c))) + c[2]};
    const auto normalized = [&](const Value &mean, const Value &variance) {
        return reshape(batch_norm(x, 1, mean, variance, epsilon_of(c), c[1], c[2]), c[0].shape);
    };
    if (!c.flag("training_mode")) return {normalized(c[3], c[4])};

    Axes axes = row_major(x.rank());
    axes.erase(axes.begin() + ptrdiff_t(x.axis(1)));
    const Value mean = reduce(Reduction::Mean, x, axes, false), centred = x - per_channel(mean, x);
    const Value variance = reduce(Reduction::Mean, centred * centred, axes, false);
    const double momentum = c.real("momentum", 0.9f);
    const auto running = [&](const Value &old, const Value &now) {
        return old * momentum + cast(now, old.type) * (1 - momentum);
    };
    return {normalized(mean, variance), running(c[3], mean), running(c[4], variance)};
}

Value normalize_instances(const Call &c)
{
    const Value &x = c[0];
    return layer_norm(x, axes_between(2, x.rank()), epsilon_of(c), per_channel(c[1], x), per_channel(c[2], x));
}

Value normalize_groups(const Call &c)
{
    const size_t groups = c.size("num_groups"), channels = c[0].dimension(1);
    ARMATURE_CHECK(groups > 0 && channels % groups == 0, "num_groups is ", groups, ", but must divide the ", channels,
                   " channels");
    Shape grouped = c[0].shape, factors(grouped.size() + 1, 1);
    grouped[1] /= groups, grouped.insert(grouped.begin() + 1, groups);
    // Opset 18 has a scale for each group, and later ones for each channel.
    factors[1] = groups, factors[2] = c[1].size() == channels ? grouped[2] : 1;
    return reshape(layer_norm(reshape(c[0], grouped), axes_between(2, grouped.size()), epsilon_of(c),
                              reshape(c[1], factors), reshape(c[2], factors)),
                   c[0].shape);
}

Values normalize_layer(const Call &c)
{
    const Axes axes = axes_between(c.axis(-1), c[0].rank());
    const Value result = layer_norm(c[0], axes, epsilon_of(c), c[1], c.optional(2));
    if (!c.wants(1) && !c.wants(2)) return {result};
    const Value x = cast(c[0], DataType::F32), mean = reduce(Reduction::Mean, x, axes, true);
    return {result, mean, inverse_deviation(x - mean, axes, epsilon_of(c))};
}

Value normalize_root_mean_square(const Call &c)
{
    const Value x = widened(c[0]);
    return cast(x * inverse_deviation(x, axes_between(c.axis(-1), x.rank()), epsilon_of(c)), c[1].type) * c[1];
}

Value normalize_mean_and_variance(const Call &c)
{
    const Value x = widened(c[0]);
    Axes axes = to_axes(c.integers("axes", {0, 2, 3}), x.rank());
    if (axes.empty()) axes = row_major(x.rank());
    const Value centred = x - reduce(Reduction::Mean, x, axes, true);
    const Value deviation = unary({Unary::Sqrt}, reduce(Reduction::Mean, centred * centred, axes, true));
    return cast(centred / (deviation + c.real("epsilon", 1e-9f)), c[0].type);
}

Value normalize_length(const Call &c)
{
    const int64_t p = c.integer("p", 2);
    ARMATURE_CHECK(p == 1 || p == 2, "p is ", p, ", but must be 1 or 2");
    const Value length = reduce(p == 1 ? Reduction::L1 : Reduction::L2, c[0], {c.axis(-1)}, true);
    return c[0] / select(unary({Unary::IsZero}, length), scalar_like(length, 1), length);
}

Value normalize_responses(const Call &c)
{
    const size_t size = c.size("size");
    ARMATURE_CHECK(size > 0, "size is 0");
    return local_response_norm(
        c[0], 1,
        {0, (size - 1) / 2, size / 2, c.real("bias", 1), c.real("alpha", 1e-4f) / float(size), c.real("beta", 0.75f)});
}

} // namespace

Operators axis_operators()
{
    return {
        {"ArgMax", 1, position_of_extreme<true>},
        {"ArgMin", 1, position_of_extreme<false>},
        {"BatchNormalization", 7, normalize_batch},
        {"CumSum", 11, running_sums},
        {"GroupNormalization", 18, normalize_groups},
        {"Hardmax", 1, over_classes<hard_maximum>},
        {"InstanceNormalization", 6, normalize_instances},
        {"LRN", 1, normalize_responses},
        {"LayerNormalization", 17, normalize_layer},
        {"LogSoftmax", 1, over_classes<soft_maximum<true>>},
        {"LpNormalization", 1, normalize_length},
        {"MeanVarianceNormalization", 9, normalize_mean_and_variance},
        {"RMSNormalization", 23, normalize_root_mean_square},
        {"ReduceL1", 1, reduction_of<Reduction::L1>},
        {"ReduceL2", 1, reduction_of<Reduction::L2>},
        {"ReduceLogSum", 1, [](const Call &c) { return unary({Unary::Log}, reduction_of<Reduction::Sum>(c)); }},
        {"ReduceLogSumExp", 1, log_sum_exp},
        {"ReduceMax", 1, reduction_of<Reduction::Max>},
        {"ReduceMean", 1, reduction_of<Reduction::Mean>},
        {"ReduceMin", 1, reduction_of<Reduction::Min>},
        {"ReduceProd", 1, reduction_of<Reduction::Product>},
        {"ReduceSum", 1, reduction_of<Reduction::Sum>},
        {"ReduceSumSquare", 1, reduction_of<Reduction::SumSquares>},
        {"Softmax", 1, over_classes<soft_maximum<false>>},
        {"TopK", 1, top_elements},
    };
}

} // namespace armature::importer::onnx
