#include "src/cpu/Resampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arm_compute::cpu {
namespace {

using ops::Resize;

float source_position(Resize::Mapping mapping, const Resize::Axis &axis, size_t input, size_t output)
{
    const auto n = float(input), m = float(axis.size), x = float(output);
    const auto unscaled = [&](float position) {
        // Rounded here, rather than fused with what follows on only some CPUs.
        const volatile float rounded = axis.scale == 0 ? position * (n / m) : position / axis.scale;
        return float(rounded);
    };
    // The output's size before its fraction was dropped.
    const float scaled = n * axis.scale, length = scaled > m * (1 + 0x1p-21f) ? scaled : m;
    switch (mapping) {
    case Resize::Mapping::Asymmetric: return unscaled(x);
    case Resize::Mapping::HalfPixel: break;
    case Resize::Mapping::HalfPixelOrFirst: return axis.size == 1 ? 0 : unscaled(x + 0.5f) - 0.5f;
    case Resize::Mapping::HalfPixelSymmetric:
        return (axis.scale == 0 ? 0 : (n - unscaled(m)) / 2) + unscaled(x + 0.5f) - 0.5f;
    case Resize::Mapping::HalfPixelUnshifted: return unscaled(x + 0.5f);
    case Resize::Mapping::AlignCorners:
        if (axis.size == 1) return 0;
        return axis.scale == 0 ? x * ((n - 1) / (m - 1)) : x * (n - 1) / (length - 1);
    case Resize::Mapping::Crop: {
        const double along = axis.size == 1 ? 0.5 : double(x) / (length - 1);
        return float(((1 - along) * axis.start + along * axis.end) * (n - 1));
    }
    }
    return unscaled(x + 0.5f) - 0.5f;
}

double nearest_whole(Resize::Rounding rounding, double position)
{
    switch (rounding) {
    case Resize::Rounding::Down: break;
    case Resize::Rounding::Up: return std::ceil(position);
    case Resize::Rounding::HalfDown: return std::ceil(position - 0.5);
    case Resize::Rounding::HalfUp: return std::floor(position + 0.5);
    }
    return std::floor(position);
}

double filter_weight(const Resize &op, double distance)
{
    if (op.filter == Resize::Filter::Linear) return std::max(0., 1 - distance);
    const double a = op.cubic_coefficient;
    if (distance < 1) return ((a + 2) * distance - (a + 3)) * distance * distance + 1;
    return distance < 2 ? a * (distance - 1) * (distance - 2) * (distance - 2) : 0;
}

/// A filter, widened by `stretch` to `reach` elements on each side.
struct Footprint {
    double stretch;
    ptrdiff_t reach;
};

/// Sets the weights of the elements from the one that it returns on. Taps past an end are folded onto it.
size_t weigh_neighbours(const Resize &op, Footprint footprint, double position, size_t input,
                        std::vector<double> &weights)
{
    const auto last = ptrdiff_t(input) - 1;
    const ptrdiff_t begin = ptrdiff_t(std::floor(position)) + 1 - footprint.reach;
    const ptrdiff_t first = std::clamp<ptrdiff_t>(begin, 0, ptrdiff_t(input - weights.size()));
    std::fill(weights.begin(), weights.end(), 0);
    for (ptrdiff_t at = begin; at < begin + 2 * footprint.reach; ++at) {
        const ptrdiff_t inside = std::clamp<ptrdiff_t>(at, 0, last);
        if (inside == at || !op.exclude_outside)
            weights[size_t(inside - first)] += filter_weight(op, std::fabs(double(at) - position) / footprint.stretch);
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.);
    for (double &weight : weights) weight = total == 0 ? 0 : weight / total;
    return size_t(first);
}

} // namespace

Resampling::Resampling(const Resize &op, const Resize::Axis &axis, size_t input_size)
    : input(input_size), output(axis.size), firsts(output), is_identity(input == output)
{
    const bool nearest = op.filter == Resize::Filter::Nearest;
    const double shrinking = axis.scale == 0 ? double(input) / double(output) : 1 / double(axis.scale);
    const double stretch = op.antialias && !nearest ? std::max(1., shrinking) : 1;
    const Footprint footprint{stretch, ptrdiff_t(std::ceil(stretch * (op.filter == Resize::Filter::Cubic ? 2 : 1)))};
    if (!nearest) taps = std::min(2 * size_t(footprint.reach), input);
    weights.resize(nearest ? 0 : taps * output);

    std::vector<double> neighbours(taps);
    const auto last = double(input - 1);
    for (size_t i = 0; i < output; ++i) {
        const double exact = source_position(op.mapping, axis, input, i);
        if (op.mapping == Resize::Mapping::Crop && (exact < 0 || exact > last))
            ++(outside_before == i ? outside_before : outside_after);
        is_identity = is_identity && exact == double(i) && stretch == 1;
        const double position = std::clamp(exact, -double(footprint.reach), last + double(footprint.reach));
        if (nearest) {
            firsts[i] = int32_t(std::clamp(nearest_whole(op.rounding, position), 0., last));
            continue;
        }
        firsts[i] = int32_t(weigh_neighbours(op, footprint, position, input, neighbours));
        for (size_t tap = 0; tap < taps; ++tap) weights[tap * output + i] = float(neighbours[tap]);
    }
}

} // namespace arm_compute::cpu
