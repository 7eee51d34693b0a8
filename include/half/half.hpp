#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

namespace half_float {

/// An IEEE 754 binary16 number. Conversion from float rounds to nearest, ties to even.
class half {
public:
    constexpr half() noexcept = default;
    explicit half(float value) noexcept : bits_(narrow(value)) {}
    half &operator=(float value) noexcept
    {
        bits_ = narrow(value);
        return *this;
    }

    operator float() const noexcept
    {
        const uint32_t magnitude = bits_ & 0x7FFFU;
        uint32_t wide = 0;
        if (magnitude < 0x0400)
            wide = to_bits(static_cast<float>(magnitude) / 16777216.F); // Counts units of 2^-24.
        else if (magnitude < 0x7C00)
            wide = (magnitude << 13) + rebias;
        else
            wide = (magnitude << 13) | 0x7F800000U;
        wide |= (bits_ & 0x8000U) << 16;
        float value = 0;
        std::memcpy(&value, &wide, sizeof(value));
        return value;
    }

    half &operator+=(float other) noexcept { return *this = static_cast<float>(*this) + other; }
    half &operator-=(float other) noexcept { return *this = static_cast<float>(*this) - other; }
    half &operator*=(float other) noexcept { return *this = static_cast<float>(*this) * other; }
    half &operator/=(float other) noexcept { return *this = static_cast<float>(*this) / other; }
    constexpr half operator-() const noexcept { return from_bits(bits_ ^ 0x8000U); }

private:
    friend class std::numeric_limits<half>;

    /// The difference between the two formats' exponent biases, in a float's exponent field.
    static constexpr uint32_t rebias = (127U - 15U) << 23;

    static constexpr half from_bits(uint32_t bits) noexcept
    {
        half result;
        result.bits_ = static_cast<uint16_t>(bits);
        return result;
    }

    static uint32_t to_bits(float value) noexcept
    {
        uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof(bits));
        return bits;
    }

    static uint32_t shift_to_nearest_even(uint32_t value, uint32_t shift) noexcept
    {
        return (value + (1U << (shift - 1)) - 1 + ((value >> shift) & 1U)) >> shift;
    }

    static uint16_t narrow(float value) noexcept
    {
        const uint32_t wide = to_bits(value);
        const uint32_t magnitude = wide & 0x7FFFFFFFU;
        const uint32_t exponent = magnitude >> 23;
        uint32_t bits = 0;
        if (magnitude > 0x7F800000U)
            bits = 0x7E00U | ((magnitude >> 13) & 0x3FFU); // A quiet NaN.
        else if (exponent > 127 + 15)
            bits = 0x7C00U;
        else if (exponent >= 127 - 14)
            bits = shift_to_nearest_even(magnitude - rebias, 13); // May carry to infinity.
        else if (exponent >= 127 - 25)
            bits = shift_to_nearest_even((magnitude & 0x7FFFFFU) | 0x800000U, 126 - exponent);
        return static_cast<uint16_t>(bits | ((wide >> 16) & 0x8000U));
    }

    uint16_t bits_ = 0;
};

// Mixed arithmetic and all comparisons go through the conversion to float.
inline half operator+(half a, half b) noexcept
{
    return a += b;
}
inline half operator-(half a, half b) noexcept
{
    return a -= b;
}
inline half operator*(half a, half b) noexcept
{
    return a *= b;
}
inline half operator/(half a, half b) noexcept
{
    return a /= b;
}

} // namespace half_float

namespace std {

/// The members that are not redefined here are the same as for float.
template <>
class numeric_limits<half_float::half> : public numeric_limits<float> {
    using half = half_float::half;

public:
    static constexpr int digits = 11;
    static constexpr int digits10 = 3;
    static constexpr int max_digits10 = 5;
    static constexpr int min_exponent = -13;
    static constexpr int min_exponent10 = -4;
    static constexpr int max_exponent = 16;
    static constexpr int max_exponent10 = 4;

    static constexpr half min() noexcept { return half::from_bits(0x0400); }
    static constexpr half max() noexcept { return half::from_bits(0x7BFF); }
    static constexpr half lowest() noexcept { return -max(); }
    static constexpr half epsilon() noexcept { return half::from_bits(0x1400); }
    static constexpr half round_error() noexcept { return half::from_bits(0x3800); }
    static constexpr half infinity() noexcept { return half::from_bits(0x7C00); }
    static constexpr half quiet_NaN() noexcept { return half::from_bits(0x7E00); }
    static constexpr half signaling_NaN() noexcept { return half::from_bits(0x7D00); }
    static constexpr half denorm_min() noexcept { return half::from_bits(0x0001); }
};

} // namespace std
