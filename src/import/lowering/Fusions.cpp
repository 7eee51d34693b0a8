#include "src/import/lowering/Fusions.h"

#include "src/import/lowering/Dimensions.h"
#include "src/import/lowering/Operators.h"

#include <array>
#include <cmath>

namespace armature::importer::lowering {
namespace {

template <typename Op>
const Op *made_by(const Value &x)
{
    return x.step ? std::get_if<Op>(&x.step->op) : nullptr;
}

template <typename Op>
bool is_kind(const Value &x, typename Op::Kind kind)
{
    return made_by<Op>(x) && made_by<Op>(x)->kind == kind;
}

const Value &operand(const Value &x, size_t index)
{
    return x.step->operands[index];
}

/// Calls `match(one operand, the other)` both ways round, until it gives something.
template <typename Match>
auto either_way(const Value &x, Arithmetic kind, const Match &match) -> decltype(match(x, x))
{
    if (!is_kind<ops::Arithmetic>(x, kind)) return {};
    if (auto found = match(operand(x, 0), operand(x, 1))) return found;
    return match(operand(x, 1), operand(x, 0));
}

// GELU. Exporters order its products and sums in many ways, so each side of its erf or tanh is compared as a
// polynomial.

/// The coefficients of 1, x, x^2 and x^3.
using Cubic = std::array<double, 4>;

struct Substitution {
    const Value &x;
    const Value &gate;
    double gate_value;

    std::optional<Cubic> expand(const Value &v, int depth) const
    {
        if (is_same(v, x)) return Cubic{0, 1};
        if (is_same(v, gate)) return Cubic{gate_value};
        if (const std::optional<double> number = known_scalar(v)) return Cubic{*number};
        const auto *op = made_by<ops::Arithmetic>(v);
        if (!op || depth == 0) return {};
        const auto a = expand(operand(v, 0), depth - 1), b = a ? expand(operand(v, 1), depth - 1) : a;
        if (!b) return {};
        Cubic result{};
        if (op->kind == Arithmetic::Add) {
            for (size_t i = 0; i < 4; ++i) result[i] = (*a)[i] + (*b)[i];
        } else if (op->kind == Arithmetic::Div && *b == Cubic{(*b)[0]}) {
            for (size_t i = 0; i < 4; ++i) result[i] = (*a)[i] / (*b)[0];
        } else if (op->kind == Arithmetic::Mul) {
            for (size_t i = 0; i < 4; ++i)
                for (size_t j = 0; j < 4; ++j) {
                    if (i + j < 4) result[i + j] += (*a)[i] * (*b)[j];
                    if (i + j >= 4 && (*a)[i] * (*b)[j] != 0) return {};
                }
        } else {
            return {};
        }
        return result;
    }

    /// To within the rounding of constants that are stored in the type of x.
    bool gives(const Value &v, const Cubic &wanted) const
    {
        const std::optional<Cubic> found = expand(v, 6);
        const double tolerance = x.type == DataType::F32 ? 1e-5 : 2e-3;
        for (size_t i = 0; found && i < 4; ++i)
            if (!(std::abs((*found)[i] - wanted[i]) <= tolerance * std::abs(wanted[i]))) return false;
        return found.has_value();
    }
};

/// `v`, and what it is computed from by up to `depth` arithmetic operators.
void collect_terms(const Value &v, int depth, std::vector<const Value *> &terms)
{
    if (!is_constant(v)) terms.push_back(&v);
    if (depth == 0 || !made_by<ops::Arithmetic>(v)) return;
    for (const Value &next : v.step->operands) collect_terms(next, depth - 1, terms);
}

bool is_activation(const Value &x, const ActivationLayerInfo &function)
{
    return made_by<ops::Activation>(x) && made_by<ops::Activation>(x)->activation == function;
}

Value fuse_gelu(const Value &result)
{
    const double root_half = std::sqrt(0.5), root_two_by_pi = 0.7978845608028654;
    std::vector<const Value *> terms;
    collect_terms(result, 3, terms);
    for (const Value *gate : terms) {
        const bool is_exact = is_kind<ops::Unary>(*gate, Unary::Erf);
        if (!is_exact && !is_activation(*gate, {ActivationFunction::TANH, 1, 1})) continue;
        const Cubic argument = is_exact ? Cubic{0, root_half} : Cubic{0, root_two_by_pi, 0, root_two_by_pi * 0.044715};
        for (const Value *x : terms) {
            const auto scales_by = [&](double t) { return Substitution{*x, *gate, t}.gives(result, {0, (1 + t) / 2}); };
            if (x->shape != result.shape || !Substitution{*x, *gate, 0}.gives(operand(*gate, 0), argument) ||
                !scales_by(0.3) || !scales_by(-0.7) || !scales_by(0.9))
                continue;
            return is_exact ? activation(*x, ActivationFunction::GELU) : unary({Unary::GeluTanh}, *x);
        }
    }
    return {};
}

Value fuse_swish(const Value &x, const Value &gate)
{
    if (!gate.step || !is_same(operand(gate, 0), x)) return {};
    if (is_activation(gate, ActivationFunction::LOGISTIC)) return activation(x, {ActivationFunction::SWISH, 1});
    const auto *op = made_by<ops::Unary>(gate);
    const bool is_hard = op && op->kind == Unary::HardSigmoid && std::abs(op->a * 6 - 1) < 1e-6f && op->b == 0.5f;
    return is_hard ? activation(x, ActivationFunction::HARD_SWISH) : Value();
}

// Layer norm.

bool is_mean(const Value &mean, const Value &x, const Axes &axes)
{
    return is_kind<ops::Reduce>(mean, Reduction::Mean) && is_same(operand(mean, 0), x) && mean.step->axes == axes;
}

/// Whether `v` is `kind` of x and its mean.
bool is_deviation(const Value &v, Arithmetic kind, const Value &x, const Axes &axes)
{
    return is_kind<ops::Arithmetic>(v, kind) && is_same(operand(v, 0), x) && is_mean(operand(v, 1), x, axes);
}

/// centred / sqrt(sum), if that is a layer norm.
Value fuse_normalization(const Value &centred, const Value &sum)
{
    if (!is_kind<ops::Arithmetic>(centred, Arithmetic::Sub)) return {};
    const Value &x = operand(centred, 0);
    return either_way(sum, Arithmetic::Add, [&](const Value &variance, const Value &term) -> Value {
        if (!is_kind<ops::Reduce>(variance, Reduction::Mean) || sum.shape != variance.shape) return {};
        const Axes &axes = variance.step->axes;
        const Value &squares = operand(variance, 0);
        const auto is_centred = [&](const Value &v) { return is_deviation(v, Arithmetic::Sub, x, axes); };
        const bool are_squares = is_kind<ops::Arithmetic>(squares, Arithmetic::Mul)
                                     ? is_centred(operand(squares, 0)) && is_centred(operand(squares, 1))
                                     : is_deviation(squares, Arithmetic::SquaredDiff, x, axes);
        const double epsilon = known_scalar(term).value_or(-1);
        if (!are_squares || !is_centred(centred) || !(epsilon >= 0) || !normalizes_in_place(x, axes)) return {};
        return layer_norm(x, axes, float(epsilon));
    });
}

Value fuse_inverse_deviation(const Value &centred, const Value &factor)
{
    if (is_kind<ops::Unary>(factor, Unary::Rsqrt)) return fuse_normalization(centred, operand(factor, 0));
    if (!is_kind<ops::Unary>(factor, Unary::Reciprocal) || !is_kind<ops::Unary>(operand(factor, 0), Unary::Sqrt))
        return {};
    return fuse_normalization(centred, operand(operand(factor, 0), 0));
}

/// Makes `line` the scale or the shift of the layer norm that gave `normalized`.
Value fuse_line(const Value &normalized, const Value &line, size_t input)
{
    using Op = ops::LayerNormalization;
    const Op *op = made_by<Op>(normalized);
    if (!op || operand(normalized, input) || operand(normalized, Op::Shift) || !is_constant(line) ||
        !is_line_of(line, normalized, normalized.step->axes))
        return {};
    std::vector<Value> operands = normalized.step->operands;
    operands[input] = line;
    return layer_norm(operands[Op::Src], normalized.step->axes, op->epsilon, operands[Op::Scale], operands[Op::Shift]);
}

// Attention.

/// product * scale + mask
struct Scores {
    const Value *product;
    double scale;
    Value mask;
};

std::optional<Scores> as_scaled_product(const Value &v)
{
    if (made_by<ops::MatMul>(v)) return Scores{&v, 1, {}};
    const auto scaled = [](const Value &product, const Value &factor) -> std::optional<Scores> {
        const std::optional<double> number = made_by<ops::MatMul>(product) ? known_scalar(factor) : std::nullopt;
        if (!number) return {};
        return Scores{&product, *number, {}};
    };
    if (!is_kind<ops::Arithmetic>(v, Arithmetic::Div)) return either_way(v, Arithmetic::Mul, scaled);
    std::optional<Scores> scores = scaled(operand(v, 0), operand(v, 1));
    if (scores) scores->scale = 1 / scores->scale;
    return scores;
}

std::optional<Scores> as_scores(const Value &v)
{
    if (std::optional<Scores> scores = as_scaled_product(v)) return scores;
    return either_way(v, Arithmetic::Add, [](const Value &product, const Value &mask) {
        std::optional<Scores> scores = as_scaled_product(product);
        if (scores) scores->mask = mask;
        return scores;
    });
}

/// A node of (batches, heads, positions, features), with its heads interleaved if that is how they lie.
NodeID view_heads(const Value &x, bool &interleaved)
{
    const Value heads = with_rank(x, 4);
    interleaved = lies_in(heads, {0, 2, 1, 3});
    return view_in(heads, interleaved ? Axes{0, 2, 1, 3} : row_major(4));
}

} // namespace

Value fuse_arithmetic(const Value &result)
{
    using Norm = ops::LayerNormalization;
    if (is_kind<ops::Arithmetic>(result, Arithmetic::Add))
        return either_way(result, Arithmetic::Add,
                          [](const Value &a, const Value &b) { return fuse_line(a, b, Norm::Shift); });
    if (is_kind<ops::Arithmetic>(result, Arithmetic::Div)) {
        const Value &divisor = operand(result, 1);
        return is_kind<ops::Unary>(divisor, Unary::Sqrt) ? fuse_normalization(operand(result, 0), operand(divisor, 0))
                                                         : fuse_gelu(result);
    }
    if (!is_kind<ops::Arithmetic>(result, Arithmetic::Mul)) return {};
    const Value fused = either_way(result, Arithmetic::Mul, [](const Value &a, const Value &b) {
        if (Value swish = fuse_swish(a, b)) return swish;
        if (Value normalized = fuse_inverse_deviation(a, b)) return normalized;
        return fuse_line(a, b, Norm::Scale);
    });
    return fused ? fused : fuse_gelu(result);
}

Value fuse_attention(const Value &weights, const Value &values)
{
    const auto *op = made_by<ops::Softmax>(weights);
    const size_t rank = weights.rank();
    if (!op || op->logarithm || op->beta != 1 || weights.step->axes != Axes{rank - 1} || rank > 4 ||
        !is_float(weights.type) || weights.type != values.type)
        return {};
    const std::optional<Scores> scores = as_scores(operand(weights, 0));
    if (!scores || scores->product->shape != weights.shape) return {};
    const Value &queries = operand(*scores->product, 0), &keys = operand(*scores->product, 1);
    for (const Value *x : {&queries, &keys, &values})
        if (x->rank() != rank || !std::equal(x->shape.begin(), x->shape.end() - 2, weights.shape.begin())) return {};

    ops::Attention attention;
    attention.scale = float(scores->scale);
    std::vector<NodeID> nodes{
        view_heads(queries, attention.interleaved[ops::Attention::Queries]),
        view_heads(swap_axes(keys, rank - 2, rank - 1), attention.interleaved[ops::Attention::Keys]),
        view_heads(values, attention.interleaved[ops::Attention::Values])};
    if (scores->mask) nodes.push_back(view_in(expand(scores->mask, {1, 1, 1, weights.dimension(-1)}), row_major(4)));
    Shape shape = with_rank(queries, 4).shape;
    shape.back() = values.dimension(-1);
    const Value heads = weights.builder->result(weights.builder->apply(attention, nodes), shape, {0, 2, 1, 3});
    return squeeze(heads, axes_between(0, 4 - rank));
}

} // namespace armature::importer::lowering
