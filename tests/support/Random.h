#pragma once

#include "arm_compute/core/TensorShape.h"

#include <cstdint>
#include <initializer_list>

namespace arm_compute::test {

/// SplitMix64. Unlike the standard distributions, it gives the same cases with every compiler and library.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}

    /// Both bounds are included.
    size_t between(size_t low, size_t high);
    double real(double low = -1, double high = 1);
    bool one_in(size_t count) { return between(1, count) == 1; }
    TensorShape shape(size_t rank, size_t max_size);

    template <typename T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[between(0, choices.size() - 1)];
    }

private:
    uint64_t next();

    uint64_t state_;
};

} // namespace arm_compute::test
