#pragma once

#include "arm_compute/core/TensorShape.h"

#include <cstdint>
#include <initializer_list>
#include <set>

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

/// Each multiple of `step` up to `limit` with its two neighbours, 1, and `others` more sizes below `limit`.
std::set<size_t> sizes_to_try(Random &random, size_t limit, size_t step, size_t others);

} // namespace arm_compute::test
