// The definition of requantization, in 64-bit scalars.
#pragma once

#include "src/core/Narrowing.h"
#include "tests/support/TestTensor.h"

namespace arm_compute::test {

/// multiplier * 2^(-shift - 31)
struct Q31 {
    int32_t multiplier, shift;

    static Q31 of(double scale);
    /// Rounds once, with ties upward.
    int64_t times(int64_t sum) const;
};

/// The values that an 8-bit type can hold.
struct Levels {
    int lowest, highest;

    static Levels of(DataType type);
};

/// The stored integers of an 8-bit tensor, plus `offset`.
std::vector<double> levels_of(const TestTensor &tensor, double offset = 0);

/// Random arguments for the end of an 8-bit kernel, and what it must make of them.
struct Requantizer {
    /// Some sums of the size `typical` saturate. Half of the scales are powers of two, so that there are ties.
    Requantizer(Random &random, size_t columns, double typical);

    DataType output_type() const { return narrowing.is_unsigned ? DataType::QASYMM8 : DataType::QASYMM8_SIGNED; }
    double operator()(double sum, size_t column) const;
    /// Writes the multipliers, exponents and left shifts of `count` columns as three arrays, `pitch` values apart.
    void write(size_t first, size_t count, size_t pitch, int32_t *target) const;
    bool has_left_shifts() const;

    std::vector<Q31> scales;
    kernels::Narrowing narrowing;
};

/// Fills an integer tensor with values from `low` to `high`; if `extreme`, with only those two.
void fill_whole(TestTensor &tensor, Random &random, int low, int high, bool extreme = false);

} // namespace arm_compute::test
