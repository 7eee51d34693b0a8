#include "tests/support/Requantization.h"

#include "src/core/FixedPoint.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::test {

Q31 Q31::of(double scale)
{
    if (scale == 0) return {0, 0};
    const int shift = -std::ilogb(scale) - 1;
    const double multiplier = std::round(std::ldexp(scale, 31 + shift));
    return multiplier == 0x1p31 ? Q31{1 << 30, shift - 1} : Q31{int32_t(multiplier), shift};
}

int64_t Q31::times(int64_t sum) const
{
    return shift > 31 ? 0 : (sum * multiplier + (int64_t(1) << (30 + shift))) >> (31 + shift);
}

Levels Levels::of(DataType type)
{
    return type == DataType::QASYMM8 ? Levels{0, 255} : Levels{-128, 127};
}

std::vector<double> levels_of(const TestTensor &tensor, double offset)
{
    const bool is_unsigned = tensor.type() == DataType::QASYMM8;
    std::vector<double> levels;
    levels.reserve(tensor.size());
    for (const uint8_t byte : tensor.bytes()) levels.push_back((is_unsigned ? int(byte) : int(int8_t(byte))) + offset);
    return levels;
}

Requantizer::Requantizer(Random &random, size_t columns, double typical)
{
    for (size_t column = 0; column < columns; ++column) {
        scales.push_back(Q31::of(random.real(20, 100) / typical));
        if (random.one_in(2)) scales.back().multiplier = 1 << 30;
    }
    narrowing.is_unsigned = random.one_in(2);
    narrowing.zero_point = int16_t(random.pick({0, -128, 127, int(random.between(0, 80)) - 40}));
    if (random.one_in(3)) narrowing.min = int8_t(-int(random.between(0, 100)));
    if (random.one_in(3)) narrowing.max = int8_t(random.between(0, 100));
}

double Requantizer::operator()(double sum, size_t column) const
{
    const int64_t level = scales[column].times(int64_t(sum)) + narrowing.zero_point;
    return double(std::clamp<int64_t>(level, narrowing.min, narrowing.max) + (narrowing.is_unsigned ? 128 : 0));
}

void Requantizer::write(size_t first, size_t count, size_t pitch, int32_t *target) const
{
    for (size_t i = 0; i < count; ++i) {
        const FixedPoint scale = FixedPoint::of(scales[first + i].multiplier, scales[first + i].shift);
        target[i] = scale.multiplier;
        target[pitch + i] = scale.exponent;
        target[2 * pitch + i] = scale.left;
    }
}

bool Requantizer::has_left_shifts() const
{
    return std::any_of(scales.begin(), scales.end(),
                       [](const Q31 &scale) { return FixedPoint::of(scale.multiplier, scale.shift).left > 0; });
}

void fill_whole(TestTensor &tensor, Random &random, int low, int high, bool extreme)
{
    for (size_t i = 0; i < tensor.size(); ++i)
        tensor.set(i, extreme ? random.pick({low, high}) : low + int(random.between(0, size_t(high - low))));
}

} // namespace arm_compute::test
