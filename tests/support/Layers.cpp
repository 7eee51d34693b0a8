#include "tests/support/Layers.h"

#include "tests/support/Activations.h"
#include "tests/support/Elements.h"

#include <algorithm>
#include <limits>

namespace arm_compute::test {
namespace {

/// The exact result, and how many roundings may lie between it and a computed one.
std::pair<double, int> combine(const ops::Arithmetic &op, double a, double b)
{
    using Kind = ops::Arithmetic::Kind;
    switch (op.kind) {
    case Kind::Add: return {a + b, 1};
    case Kind::Sub: return {a - b, 1};
    case Kind::Mul: return {a * b * op.scale, 2};
    case Kind::Div: return {a / b, 1};
    case Kind::Max: return {std::max(a, b), 0};
    case Kind::Min: return {std::min(a, b), 0};
    case Kind::SquaredDiff: return {(a - b) * (a - b), 3};
    case Kind::Prelu: break;
    }
    return {a < 0 ? a * b : a, 1};
}

Approximate reduce(const PoolingLayerInfo &info, const std::vector<double> &window, size_t divisor, DataType type)
{
    if (info.pool_type == PoolingType::MAX) {
        const double lowest = type == DataType::F16 ? -65504 : std::numeric_limits<float>::lowest();
        double largest = info.use_inf_as_limit ? -HUGE_VAL : lowest;
        for (const double value : window) largest = std::max(largest, value);
        return {largest, 0};
    }
    Sum sum;
    for (const double value : window)
        sum.add((info.pool_type == PoolingType::L2 ? value * value : value) / double(divisor));
    const Approximate mean = sum.result(epsilon_of(type));
    if (info.pool_type == PoolingType::AVG || mean.value == 0) return mean;
    return {std::sqrt(mean.value), mean.tolerance / std::sqrt(mean.value)};
}

} // namespace

Position position_of(size_t index, const TensorShape &shape)
{
    Position position{};
    for (size_t d = 0; d < position.size(); index /= shape[d++]) position[d] = index % shape[d];
    return position;
}

size_t index_of(const Position &position, const TensorShape &shape)
{
    size_t index = 0;
    for (size_t d = position.size(); d-- > 0;) index = index * shape[d] + (shape[d] == 1 ? 0 : position[d]);
    return index;
}

Expected activated(const ActivationLayerInfo &activation, Expected values, DataType type)
{
    for (Approximate &value : values) value = activate(activation, value, epsilon_of(type));
    return values;
}

Expected arithmetic_reference(const ops::Arithmetic &op, const TestTensor &left, const TestTensor &right,
                              const TensorShape &shape)
{
    Expected result(shape.total_size());
    for (size_t i = 0; i < result.size(); ++i) {
        const Position at = position_of(i, shape);
        const auto [value, roundings] =
            combine(op, left.get(index_of(at, left.shape())), right.get(index_of(at, right.shape())));
        result[i] = {value, roundings * epsilon_of(left.type()) / 2 * std::fabs(value)};
    }
    return activated(op.activation, std::move(result), left.type());
}

Approximate normalized(double x, double mean, double scale, double shift, DataType type)
{
    const double product = (x - mean) * scale;
    return {product + shift, epsilon_of(type) * (3 * std::fabs(product) + std::fabs(shift))};
}

Expected pooling_reference(const PoolingLayerInfo &info, const TestTensor &input, const TensorShape &shape)
{
    const PadStrideInfo &slide = info.pad_stride_info;
    const size_t w = info.data_layout == DataLayout::NHWC ? 1 : 0, h = w + 1;
    const size_t right = slide.pad_left() + input.shape()[w], bottom = slide.pad_top() + input.shape()[h];
    Expected result(shape.total_size());
    for (size_t i = 0; i < result.size(); ++i) {
        Position at = position_of(i, shape);
        const size_t left = at[w] * slide.stride().first, top = at[h] * slide.stride().second;
        std::vector<double> window;
        size_t covered = 0;
        for (size_t y = top; y < top + info.pool_size.height && y < bottom + slide.pad_bottom(); ++y) {
            for (size_t x = left; x < left + info.pool_size.width && x < right + slide.pad_right(); ++x) {
                ++covered;
                if (x < slide.pad_left() || x >= right || y < slide.pad_top() || y >= bottom) continue;
                at[w] = x - slide.pad_left();
                at[h] = y - slide.pad_top();
                window.push_back(input.get(index_of(at, input.shape())));
            }
        }
        result[i] = reduce(info, window, info.exclude_padding ? window.size() : covered, input.type());
    }
    return result;
}

Expected softmax_reference(const TestTensor &input, float beta, size_t axis, bool logarithm)
{
    const size_t length = input.shape()[axis];
    size_t step = 1;
    for (size_t d = 0; d < axis; ++d) step *= input.shape()[d];
    const double epsilon = epsilon_of(input.type());

    Expected result(input.size());
    for (size_t sequence = 0; sequence < result.size() / length; ++sequence) {
        const size_t first = sequence / step * step * length + sequence % step;
        std::vector<double> exponents(length);
        for (size_t i = 0; i < length; ++i) exponents[i] = beta * input.get(first + i * step);
        const double largest = *std::max_element(exponents.begin(), exponents.end());
        double sum = 0;
        for (const double exponent : exponents) sum += std::exp(exponent - largest);
        for (size_t i = 0; i < length; ++i) {
            // The exponent is rounded twice, and the sum once for each term.
            const double log = exponents[i] - largest - std::log(sum);
            const double error = epsilon * (3 + std::sqrt(double(length)) + 2 * std::fabs(log));
            result[first + i * step] =
                logarithm ? Approximate{log, error}
                          : Approximate{std::exp(log), std::isinf(log) ? 0 : error * std::exp(log) + 2e-38};
        }
    }
    return result;
}

} // namespace arm_compute::test
