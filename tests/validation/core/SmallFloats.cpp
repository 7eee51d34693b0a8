#include "arm_compute/core/PixelValue.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

namespace {

template <typename T>
float decode(unsigned bits)
{
    return PixelValue(static_cast<uint16_t>(bits)).get<T>();
}

template <typename T>
unsigned encode(float value)
{
    return PixelValue(T(value)).template get<uint16_t>();
}

/// Checks every value against IEEE 754's definition, and the rounding on both sides of every midpoint.
template <typename T>
void check_all_values(int fraction_bits)
{
    const unsigned one = 1U << fraction_bits;
    const unsigned infinity = 0x8000 - one;
    const int bias = (1 << (14 - fraction_bits)) - 1;
    const auto defined = [&](unsigned bits) {
        const int exponent = static_cast<int>(bits >> fraction_bits);
        return std::ldexp(bits % one + (exponent > 0 ? one : 0), std::max(exponent, 1) - bias - fraction_bits);
    };
    for (const unsigned sign : {0U, 0x8000U}) {
        const float unit = sign == 0 ? 1.F : -1.F;
        for (unsigned bits = 0; bits < infinity; ++bits) {
            const auto value = static_cast<float>(unit * defined(bits));
            const auto midpoint = static_cast<float>(unit * (defined(bits) + defined(bits + 1)) / 2);
            ASSERT_EQ(decode<T>(sign | bits), value);
            ASSERT_EQ(std::signbit(decode<T>(sign | bits)), sign != 0);
            ASSERT_EQ(encode<T>(value), sign | bits);
            ASSERT_EQ(encode<T>(std::nextafter(midpoint, 0.F)), sign | bits);
            ASSERT_EQ(encode<T>(midpoint), sign | (bits + bits % 2));
            ASSERT_EQ(encode<T>(std::nextafter(midpoint, unit * INFINITY)), sign | (bits + 1));
        }
        EXPECT_EQ(decode<T>(sign | infinity), unit * INFINITY);
        EXPECT_EQ(encode<T>(unit * INFINITY), sign | infinity);
        EXPECT_EQ(encode<T>(unit * std::numeric_limits<float>::max()), sign | infinity);
        EXPECT_EQ(encode<T>(unit * std::numeric_limits<float>::denorm_min()), sign);
        for (unsigned bits = infinity + 1; bits < 0x8000; ++bits) ASSERT_TRUE(std::isnan(decode<T>(sign | bits)));
    }
    for (const uint32_t nan : {0x7F800001U, 0x7FC00000U, 0x7FFFFFFFU, 0xFFFFFFFFU}) {
        EXPECT_TRUE(std::isnan(decode<T>(encode<T>(PixelValue(nan).get<float>()))));
    }
}

} // namespace

TEST(Half, ConvertsEveryValue)
{
    check_all_values<half>(10);
}

TEST(Bfloat16, ConvertsEveryValue)
{
    check_all_values<bfloat16>(7);
}

TEST(Half, ArithmeticRoundsToHalf)
{
    EXPECT_EQ(half(2048) + half(1), 2048.F);
    EXPECT_EQ(half(2048) + 1.F, 2049.F);
    EXPECT_EQ(-half(3) * half(5) / half(2) - half(1), -8.5F);
    EXPECT_EQ(std::numeric_limits<half>::epsilon(), 1.F / 1024);
    EXPECT_EQ(std::numeric_limits<half>::lowest(), -65504.F);
}

} // namespace arm_compute::test
