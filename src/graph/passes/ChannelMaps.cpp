#include "src/graph/passes/ChannelMaps.h"

#include <cmath>

namespace arm_compute::graph::channel_map {
namespace {

using Operands = std::vector<const ITensor *>;

struct Affine {
    double factor, term;
};

template <typename T>
T *elements(const ITensor &tensor)
{
    return reinterpret_cast<T *>(tensor.buffer());
}

bool is_half(const ITensor &tensor)
{
    return tensor.info()->data_type() == DataType::F16;
}

size_t count(const ITensor &tensor)
{
    return tensor.info()->tensor_shape().total_size();
}

double value(const Operands &operands, size_t index, size_t channel, double if_absent = 0)
{
    const ITensor *tensor = index < operands.size() ? operands[index] : nullptr;
    if (!tensor) return if_absent;
    const size_t at = count(*tensor) == 1 ? 0 : channel;
    return is_half(*tensor) ? float(elements<half>(*tensor)[at]) : elements<float>(*tensor)[at];
}

/// Applies `next(operands, channel)` after the map in the first operand.
template <typename Next>
Recipe then(Next next)
{
    return [next](const Operands &operands, ITensor &map) {
        const size_t channels = count(map) / 2;
        const float *before = elements<float>(*operands[0]);
        float *after = elements<float>(map);
        for (size_t c = 0; c < channels; ++c) {
            const Affine step = next(operands, c);
            after[c] = float(before[c] * step.factor);
            after[channels + c] = float(before[channels + c] * step.factor + step.term);
        }
    };
}

template <typename T>
void scale(const ITensor &map, const ITensor &weights, bool channel_is_fastest, ITensor &result)
{
    const size_t channels = count(map) / 2, total = count(weights);
    const size_t run = channel_is_fastest ? 1 : total / channels;
    const float *factors = elements<float>(map);
    const T *source = elements<T>(weights);
    T *target = elements<T>(result);
    for (size_t i = 0; i < total;)
        for (size_t c = 0; c < channels; ++c) {
            const float factor = factors[c];
            for (const size_t end = i + run; i < end; ++i) target[i] = T(float(source[i]) * factor);
        }
}

} // namespace

Recipe start()
{
    return [](const Operands &operands, ITensor &map) {
        const size_t channels = count(map) / 2;
        for (size_t c = 0; c < channels; ++c) {
            elements<float>(map)[c] = 1;
            elements<float>(map)[channels + c] = float(value(operands, 0, c));
        }
    };
}

Recipe normalize(float epsilon)
{
    return then([epsilon](const Operands &operands, size_t c) {
        using Op = ops::BatchNormalization;
        const double factor = value(operands, Op::Gamma, c, 1) / std::sqrt(value(operands, Op::Variance, c) + epsilon);
        return Affine{factor, value(operands, Op::Beta, c) - value(operands, Op::Mean, c) * factor};
    });
}

Recipe multiply()
{
    return then([](const Operands &operands, size_t c) { return Affine{value(operands, 1, c), 0}; });
}

Recipe add()
{
    return then([](const Operands &operands, size_t c) { return Affine{1, value(operands, 1, c)}; });
}

Recipe scaled_weights(bool channel_is_fastest)
{
    return [channel_is_fastest](const Operands &operands, ITensor &result) {
        (is_half(result) ? scale<half> : scale<float>)(*operands[0], *operands[1], channel_is_fastest, result);
    };
}

Recipe bias()
{
    return [](const Operands &operands, ITensor &result) {
        const size_t channels = count(result);
        const float *terms = elements<float>(*operands[0]) + channels;
        for (size_t c = 0; c < channels; ++c) {
            if (is_half(result))
                elements<half>(result)[c] = half(terms[c]);
            else
                elements<float>(result)[c] = terms[c];
        }
    };
}

} // namespace arm_compute::graph::channel_map
