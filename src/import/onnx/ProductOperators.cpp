// Matrix products, and Einstein sums as such products.
#include "src/import/onnx/Call.h"

#include <algorithm>
#include <cctype>

namespace armature::importer::onnx {
namespace {

Value gemm(const Call &c)
{
    ARMATURE_CHECK(c[0].rank() > 0 && c[1].rank() == 2, "shapes ", text(c[0].shape), " and ", text(c[1].shape),
                   " cannot be multiplied");
    const size_t rank = c[0].rank();
    const Value a = c.flag("transA") && rank > 1 ? swap_axes(c[0], rank - 2, rank - 1) : c[0];
    const Value b = c.flag("transB") ? swap_axes(c[1], 0, 1) : c[1];
    const float alpha = c.real("alpha", 1), beta = c.real("beta", 1);
    const Value term = beta == 0 ? Value() : c.optional(2);
    const bool is_bias =
        term && beta == 1 && term.rank() > 0 && term.size() == b.shape[1] && term.dimension(-1) == term.size();
    if (alpha == 1 && is_bias && (a.type == DataType::F32 || a.type == DataType::F16 || !c.levels.empty()))
        return fully_connected(a, swap_axes(b, 0, 1), term, c.levels);

    ARMATURE_CHECK(c.levels.empty() || (alpha == 1 && !term), "alpha and beta must be 1 in 8 bits");
    Value product = matmul(a, b, c.levels);
    if (alpha == 1 && !term) return product;
    const auto real = [](const Value &x) { return is_float(x.type) ? x : cast(x, DataType::F64); };
    return cast(term ? real(product) * alpha + real(term) * beta : real(product) * alpha, product.type);
}

/// (a - p)(b - q) = ab - p * sum(b - q) - sum(a) * q, so the zero points may change from run to run.
Value matmul_integers(const Call &c)
{
    const Value a = c[0].rank() == 1 ? unsqueeze(c[0], {0}) : c[0], b = c[1].rank() == 1 ? unsqueeze(c[1], {1}) : c[1];
    Value product = integer_matmul(a, b);
    const auto zero_point = [&](size_t input) {
        return c.optional(input) && known_scalar(c[input]) != 0 ? cast(c[input], DataType::S32) : Value();
    };
    const auto sums = [](const Value &x, int64_t axis) {
        return reduce(Reduction::Sum, cast(x, DataType::S32), {x.axis(axis)}, true);
    };
    const Value p = zero_point(2), q = zero_point(3);
    if (p) {
        const Value columns = q ? sums(b, -2) - q * double(b.dimension(-2)) : sums(b, -2);
        product = product - (p.rank() == 1 ? unsqueeze(p, {1}) : p) * columns;
    }
    if (q) product = product - sums(a, -1) * q;
    if (c[0].rank() == 1) product = squeeze(product, {product.rank() - 2});
    return c[1].rank() == 1 ? squeeze(product, {product.rank() - 1}) : product;
}

/// A value with a label for each axis. The axes of an ellipsis have digits, and the last of them has 0.
struct Labelled {
    Value value;
    std::string labels;

    bool has(char label) const { return labels.find(label) != std::string::npos; }
    Axes axes_of(const std::string &wanted) const
    {
        Axes axes;
        for (const char label : wanted) axes.push_back(labels.find(label));
        return axes;
    }
    Shape shape_of(const std::string &wanted) const { return sizes_of(value.shape, axes_of(wanted)); }
    /// The labels that are among `others`, or else those that are not.
    std::string filtered(const std::string &others, bool among) const
    {
        std::string kept;
        for (const char label : labels)
            if ((others.find(label) != std::string::npos) == among) kept += label;
        return kept;
    }
    Labelled summed_except(const std::string &needed) const
    {
        const Axes axes = axes_of(filtered(needed, false));
        return {axes.empty() ? value : reduce(Reduction::Sum, value, axes, false), filtered(needed, true)};
    }
};

std::string with_ellipsis(std::string term, size_t axes)
{
    const size_t dots = term.find("...");
    std::string digits;
    while (axes-- > 0) digits += char('0' + axes);
    return dots == std::string::npos ? term : term.replace(dots, 3, digits);
}

/// Takes the diagonal wherever a label is repeated.
Labelled labelled(const Value &x, const std::string &term)
{
    Labelled result{x, with_ellipsis(term, x.rank() + 3 - std::min(term.size(), x.rank() + 3))};
    std::string &labels = result.labels;
    ARMATURE_CHECK(labels.size() == x.rank() && !result.has('.'), "the term ", in_quotes(term), " does not fit shape ",
                   text(x.shape));
    for (size_t axis = labels.size(); axis-- > 0;) {
        const size_t first = labels.find(labels[axis]), size = result.value.shape[axis];
        if (first == axis) continue;
        ARMATURE_CHECK(result.value.shape[first] == size, "shape ", text(x.shape), " has no diagonal ",
                       in_quotes(term));
        Shape shape = result.value.shape;
        shape[axis] = 1;
        const Value positions = expand(along_axis(progression(*x.builder, size), first, labels.size()), shape);
        result.value = squeeze(gather_elements(result.value, positions, axis), {axis});
        labels.erase(axis, 1);
    }
    return result;
}

Labelled contract(const Labelled &first, const Labelled &second, const std::string &needed)
{
    const Labelled a = first.summed_except(needed + second.labels), b = second.summed_except(needed + first.labels);
    const std::string rows = a.filtered(b.labels, false), columns = b.filtered(a.labels, false);
    const Labelled common{{}, a.filtered(b.labels, true)};
    const std::string batches = common.filtered(needed, true), depth = common.filtered(needed, false);
    const auto matrices = [&](const Labelled &x, const std::string &down, const std::string &across) {
        Shape shape = x.shape_of(batches);
        shape.insert(shape.end(), {count(x.shape_of(down)), count(x.shape_of(across))});
        return reshape(transpose(x.value, x.axes_of(batches + down + across)), shape);
    };
    const Value product = matmul(matrices(a, rows, depth), matrices(b, depth, columns));
    Shape shape(product.shape.begin(), product.shape.end() - 2);
    for (const Shape &part : {a.shape_of(rows), b.shape_of(columns)})
        shape.insert(shape.end(), part.begin(), part.end());
    return {reshape(product, shape), batches + rows + columns};
}

Value einsum(const Call &c)
{
    std::string equation = c.word("equation", "");
    equation.erase(std::remove(equation.begin(), equation.end(), ' '), equation.end());
    const size_t arrow = equation.find("->");
    const std::string terms = equation.substr(0, arrow) + ',';
    const auto is_allowed = [](unsigned char letter) { return std::isalpha(letter) || letter == '.' || letter == ','; };
    constexpr size_t most_operands = 64;
    ARMATURE_CHECK(std::all_of(terms.begin(), terms.end(), is_allowed) && c.all().size() <= most_operands &&
                       size_t(std::count(terms.begin(), terms.end(), ',')) == c.inputs.size(),
                   "the equation ", in_quotes(equation), " is not one for ", c.inputs.size(),
                   " operands, or they are more than ", most_operands);

    std::vector<Labelled> operands;
    for (size_t start = 0; start < terms.size(); start = terms.find(',', start) + 1)
        operands.push_back(labelled(c[operands.size()], terms.substr(start, terms.find(',', start) - start)));
    std::string later;
    for (const Labelled &operand : operands) later += operand.labels;

    std::string output = arrow == std::string::npos ? "..." : equation.substr(arrow + 2);
    for (char letter = 'A'; letter <= 'z' && arrow == std::string::npos; ++letter)
        if (std::count(terms.begin(), terms.end(), letter) == 1) output += letter;
    size_t broadcast_rank = 0;
    while (later.find(char('0' + broadcast_rank)) != std::string::npos) ++broadcast_rank;
    output = with_ellipsis(output, broadcast_rank);

    Labelled result;
    for (const Labelled &operand : operands) {
        later.erase(0, operand.labels.size());
        result = result.value ? contract(result, operand, later + output) : operand;
    }
    result = result.summed_except(output);
    ARMATURE_CHECK(result.labels.size() == output.size(), "the output of ", in_quotes(equation),
                   " repeats a label, or has one that no operand has");
    return transpose(result.value, result.axes_of(output));
}

} // namespace

Operators product_operators()
{
    return {
        {"Einsum", 12, einsum},
        {"Gemm", 7, gemm},
        {"MatMul", 1, [](const Call &c) { return matmul(c[0], c[1], c.levels); }},
        {"MatMulInteger", 10, matmul_integers},
    };
}

} // namespace armature::importer::onnx
