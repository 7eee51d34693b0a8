#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace arm_compute {
namespace utils {
namespace detail {

/** Uniform values that are the same with every standard library and CPU, which std's distributions are not. */
inline std::vector<float> seeded_values(size_t count, double lowest, double highest, uint32_t seed)
{
    constexpr double range = 1 << 24;
    std::minstd_rand generator(static_cast<uint32_t>(std::mt19937(seed)()));
    std::vector<float> values(count);
    for (float &value : values)
        value = static_cast<float>(lowest + (highest - lowest) * (static_cast<double>(generator() >> 7) / range));
    return values;
}

} // namespace detail
} // namespace utils
} // namespace arm_compute
