#pragma once

#include "utils/detail/Picture.h"

// Cameras store a photograph as the sensor saw it, with an Exif tag that says which way is up.
namespace arm_compute {
namespace utils {
namespace detail {

/** Bytes past the end read as zero. */
inline uint32_t number_at(const Bytes &bytes, size_t position, size_t size, bool big_endian)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; ++i) {
        const size_t index = position + (big_endian ? i : size - 1 - i);
        number = number << 8 | (index < bytes.size() ? bytes[index] : 0U);
    }
    return number;
}

/** From 1, which is upright, to 8. */
inline uint32_t jpeg_orientation(const Bytes &bytes)
{
    constexpr uint32_t start_of_scan = 0xFFDA;
    constexpr uint32_t orientation_tag = 0x0112;
    size_t segment = 2;
    while (!has_at(bytes, segment + 4, std::string("Exif\0\0", 6))) {
        const uint32_t marker = number_at(bytes, segment, 2, true);
        if (marker < 0xFF00 || marker == start_of_scan) return 1;
        segment += 2 + number_at(bytes, segment + 2, 2, true);
    }
    const size_t tiff = segment + 10;
    const bool big_endian = has_at(bytes, tiff, "MM");
    const size_t directory = tiff + number_at(bytes, tiff + 4, 4, big_endian);
    for (size_t i = 0; i < number_at(bytes, directory, 2, big_endian); ++i) {
        const size_t entry = directory + 2 + 12 * i;
        const uint32_t value = number_at(bytes, entry + 8, 2, big_endian);
        if (number_at(bytes, entry, 2, big_endian) == orientation_tag && value >= 1 && value <= 8) return value;
    }
    return 1;
}

inline Picture upright(Picture stored, uint32_t orientation)
{
    if (orientation == 1) return stored;
    const bool transpose = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Picture result{transpose ? stored.height : stored.width, transpose ? stored.width : stored.height,
                   Bytes(stored.rgb.size())};
    for (size_t row = 0; row < stored.height; ++row) {
        for (size_t column = 0; column < stored.width; ++column) {
            const size_t x = from_right ? stored.width - 1 - column : column;
            const size_t y = from_bottom ? stored.height - 1 - row : row;
            const size_t pixel = transpose ? x * result.width + y : y * result.width + x;
            std::memcpy(&result.rgb[pixel * 3], &stored.rgb[(row * stored.width + column) * 3], 3);
        }
    }
    return result;
}

} // namespace detail
} // namespace utils
} // namespace arm_compute
