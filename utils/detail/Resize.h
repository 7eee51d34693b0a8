#pragma once

#include "utils/detail/Picture.h"

#include <cmath>

// Antialiased resizing with Pillow's conventions, since networks are trained on its output.
namespace arm_compute {
namespace utils {
namespace detail {

enum class Filter { Bilinear, Bicubic };

/** How a picture becomes a network's input: it is scaled until it covers the input plus `margin`, then cropped. */
struct Framing {
    size_t margin = 0;
    Filter filter = Filter::Bicubic;
};

inline double filter_weight(Filter filter, double distance)
{
    const double x = std::abs(distance);
    if (filter == Filter::Bilinear) return std::max(0.0, 1 - x);
    // Keys's cubic with a = -0.5
    if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
    return x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

/** The source pixels that make one result pixel. */
struct Taps {
    size_t first;
    std::vector<double> weights;
};

/** For the middle `kept` pixels of an axis that is scaled from `source` to `scaled`. */
inline std::vector<Taps> axis_taps(size_t source, uint64_t scaled, size_t kept, Filter filter)
{
    const double step = static_cast<double>(source) / static_cast<double>(scaled);
    const double spread = std::max(step, 1.0); // Shrinking widens the filter, which removes aliasing.
    const double reach = spread * (filter == Filter::Bilinear ? 1 : 2);
    std::vector<Taps> result;
    for (uint64_t i = (scaled - kept) / 2; result.size() < kept; ++i) {
        const double centre = (static_cast<double>(i) + 0.5) * step;
        Taps taps{static_cast<size_t>(std::max(0.0, centre - reach + 0.5)), {}};
        const size_t end = std::min(source, static_cast<size_t>(std::llround(centre + reach)));
        double sum = 0;
        for (size_t x = taps.first; x < end; ++x) {
            taps.weights.push_back(filter_weight(filter, (static_cast<double>(x) + 0.5 - centre) / spread));
            sum += taps.weights.back();
        }
        for (double &weight : taps.weights) weight /= sum;
        result.push_back(std::move(taps));
    }
    return result;
}

inline uint8_t blend(const uint8_t *first, size_t stride, const std::vector<double> &weights)
{
    double sum = 0;
    for (size_t i = 0; i < weights.size(); ++i) sum += weights[i] * first[i * stride];
    return static_cast<uint8_t>(std::lround(std::min(std::max(sum, 0.0), 255.0)));
}

inline Picture resample(const Picture &source, const std::vector<Taps> &columns, const std::vector<Taps> &rows)
{
    const size_t top = rows.front().first;
    const size_t bottom = rows.back().first + rows.back().weights.size();
    Bytes narrowed;
    for (size_t y = top; y < bottom; ++y)
        for (const Taps &column : columns)
            for (size_t channel = 0; channel < 3; ++channel)
                narrowed.push_back(
                    blend(&source.rgb[(y * source.width + column.first) * 3 + channel], 3, column.weights));

    const size_t row_bytes = columns.size() * 3;
    Picture result{columns.size(), rows.size(), {}};
    for (const Taps &row : rows)
        for (size_t i = 0; i < row_bytes; ++i)
            result.rgb.push_back(blend(&narrowed[(row.first - top) * row_bytes + i], row_bytes, row.weights));
    return result;
}

inline Picture resize_and_crop(const Picture &source, size_t width, size_t height, const Framing &framing)
{
    uint64_t scaled_width = width + framing.margin;
    uint64_t scaled_height = height + framing.margin;
    if (scaled_height * source.width >= scaled_width * source.height)
        scaled_width = scaled_height * source.width / source.height;
    else
        scaled_height = scaled_width * source.height / source.width;
    return resample(source, axis_taps(source.width, scaled_width, width, framing.filter),
                    axis_taps(source.height, scaled_height, height, framing.filter));
}

} // namespace detail
} // namespace utils
} // namespace arm_compute
