// Attention is written out here in the form that the lowering fuses.
#include "src/import/onnx/Call.h"

#include <cmath>

namespace armature::importer::onnx {
namespace {

/// As (batches, heads, positions, features).
Value split_heads(const Call &c, const Value &x, const char *attribute)
{
    if (x.rank() == 4) return x;
    const size_t heads = c.size(attribute);
    ARMATURE_CHECK(x.rank() == 3 && heads > 0, "an operand of shape ", text(x.shape), " cannot have ", heads, " heads");
    return swap_axes(reshape(x, {x.shape[0], x.shape[1], heads, x.shape[2] / heads}), 1, 2);
}

/// With the rank of the first input.
Value join_heads(const Call &c, const Value &x)
{
    return c[0].rank() == 4 ? x : reshape(swap_axes(x, 1, 2), {x.shape[0], x.shape[2], x.shape[1] * x.shape[3]});
}

Value repeat_heads(const Value &x, size_t heads)
{
    ARMATURE_CHECK(x.shape[1] > 0 && heads % x.shape[1] == 0, x.shape[1], " heads cannot serve ", heads);
    if (heads == x.shape[1]) return x;
    return reshape(tile(unsqueeze(x, {2}), {1, 1, heads / x.shape[1], 1, 1}),
                   {x.shape[0], heads, x.shape[2], x.shape[3]});
}

/// What is added to the scores, or an absent value.
Value attention_mask(const Call &c, const Value &queries, size_t keys)
{
    enum Input { Mask = 3, PastKeys, PastValues, Lengths };
    const Value zero = scalar_like(queries, 0), never = scalar_like(queries, -HUGE_VAL);
    Value mask = c.optional(Mask);
    if (mask) {
        mask = with_rank(mask.is_boolean ? select(mask, zero, never) : cast(mask, queries.type), 4);
        const auto missing = int64_t(keys - std::min(keys, mask.shape[3]));
        if (c.opset > 23 || mask.shape[3] > 1)
            mask = pad(mask, Integers(4), {0, 0, 0, missing}, Border::Constant, never);
    }
    const auto allow = [&](Binary test, const Value &left, const Value &right) {
        mask = with_rank(select(binary(test, left, right), mask ? mask : zero, never), 4);
    };

    const size_t rows = queries.shape[2];
    const Value columns = progression(c.builder, keys);
    Value positions =
        along_axis(progression(c.builder, rows, c.optional(PastKeys) ? int64_t(c[PastKeys].shape[2]) : 0), 2, 4);
    if (c.optional(Lengths)) {
        const Value lengths = along_axis(cast(c[Lengths], DataType::S64), 0, 4);
        positions = positions + (lengths + -double(rows));
        allow(Binary::Less, columns, lengths);
    }
    const int64_t left = c.integer("left_window_size", -1);
    const int64_t right = c.flag("is_causal") ? 0 : c.integer("right_window_size", -1);
    if (left >= 0) allow(Binary::GreaterEqual, columns, positions + -double(left));
    if (right >= 0) allow(Binary::LessEqual, columns, positions + double(right));
    return mask;
}

Values attend(const Call &c)
{
    const auto after_past = [&](size_t input) {
        const Value now = split_heads(c, c[input], "kv_num_heads");
        return c.optional(input + 3) ? concatenate({c[input + 3], now}, 2) : now;
    };
    const Value queries = widened(split_heads(c, c[0], "q_num_heads")), keys = after_past(1), values = after_past(2);
    const size_t heads = queries.shape[1];
    const float scale = c.real("scale", 1 / std::sqrt(float(queries.shape[3]))), cap = c.real("softcap", 0);
    const Value scores = matmul(queries, swap_axes(repeat_heads(widened(keys), heads), 2, 3)) * scale;
    const Value capped = cap > 0 ? activation(scores, {ActivationFunction::TANH, cap, 1 / cap}) : scores;
    const Value mask = attention_mask(c, queries, keys.shape[2]);
    const Value masked = mask ? capped + mask : capped, weights = softmax(masked, 3);

    // A query that may see no key gives zeros.
    const Value is_blind = mask ? unary({Unary::IsInf}, reduce(Reduction::Max, mask, {3}, true)) : Value();
    const bool all_see = !mask || known_scalar(reduce(Reduction::Any, is_blind, row_major(4), false)) == 0;
    const auto guarded = [&](const Value &x) { return all_see ? x : select(is_blind, scalar_like(x, 0), x); };
    const Value result = guarded(matmul(weights, repeat_heads(cast(values, weights.type), heads)));

    const Values stages{scores, capped, masked, guarded(weights)};
    const size_t stage = c.size("qk_matmul_output_mode", 0);
    ARMATURE_CHECK(stage < stages.size(), "qk_matmul_output_mode is ", stage, ", but must be from 0 to 3");
    return {cast(join_heads(c, result), c[0].type), keys, values, cast(stages[stage], c[0].type)};
}

Value rotate_pairs(const Call &c)
{
    const Value x = split_heads(c, c[0], "num_heads");
    const size_t given = c.size("rotary_embedding_dim", 0), rotated = given > 0 ? given : x.shape[3];
    const auto angles = [&](size_t input) {
        return unsqueeze(c.optional(3) ? gather(c[input], c[3], 0) : c[input], {1});
    };
    const Value cosines = angles(1), sines = angles(2);

    const size_t pair_axis = c.flag("interleaved") ? 4 : 3;
    Shape shape{x.shape[0], x.shape[1], x.shape[2], rotated / 2, rotated / 2};
    shape[pair_axis] = 2;
    const Value front = slice(x, 3, 0, rotated), pairs = reshape(front, shape);
    const Value real = pick(pairs, pair_axis, 0), imaginary = pick(pairs, pair_axis, 1);
    const Value turned = stack({real * cosines - imaginary * sines, real * sines + imaginary * cosines}, pair_axis);
    return join_heads(c, concatenate({reshape(turned, front.shape), slice(x, 3, rotated, x.shape[3] - rotated)}, 3));
}

} // namespace

Operators attention_operators()
{
    return {{"Attention", 23, attend}, {"RotaryEmbedding", 23, rotate_pairs}};
}

} // namespace armature::importer::onnx
