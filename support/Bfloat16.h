#pragma once

#include <cstdint>
#include <cstring>

namespace arm_compute {

/// The upper 16 bits of a float. Conversion from float rounds to nearest, ties to even.
class bfloat16 final {
public:
    constexpr bfloat16() = default;
    explicit bfloat16(float value) { *this = value; }
    bfloat16(float value, bool /*portable*/) : bfloat16(value) {}

    bfloat16 &operator=(float value)
    {
        uint32_t wide = 0;
        std::memcpy(&wide, &value, sizeof(wide));
        // Rounding could carry a NaN's payload into the sign, or leave infinity.
        const bool is_nan = (wide & 0x7FFFFFFFU) > 0x7F800000U;
        wide = is_nan ? wide | 0x400000U : wide + 0x7FFFU + ((wide >> 16) & 1U);
        bits_ = static_cast<uint16_t>(wide >> 16);
        return *this;
    }

    operator float() const
    {
        const uint32_t wide = uint32_t{bits_} << 16;
        float value = 0;
        std::memcpy(&value, &wide, sizeof(value));
        return value;
    }

    bfloat16 &operator+=(float other) { return *this = static_cast<float>(*this) + other; }

    static bfloat16 max() { return bfloat16(3.38953139e38F); }
    static bfloat16 lowest() { return bfloat16(-max()); }

private:
    uint16_t bits_ = 0;
};

} // namespace arm_compute
