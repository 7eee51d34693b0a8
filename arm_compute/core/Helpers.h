#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Window.h"

#include <initializer_list>

namespace arm_compute {

/// A pointer that execute_window_loop moves through a tensor.
class Iterator {
public:
    Iterator() = default;
    Iterator(const ITensor *tensor, const Window &window);
    Iterator(size_t num_dims, const Strides &strides, uint8_t *buffer, size_t offset, const Window &window);

    /// Takes one step along a dimension, and restarts the dimensions inside it.
    void increment(size_t dimension)
    {
        const size_t position = positions_[detail::checked_dimension(dimension)] + steps_[dimension];
        for (size_t d = 0; d <= dimension; ++d) positions_[d] = position;
    }
    /// Goes back to the start of a dimension.
    void reset(size_t dimension);

    /// In bytes, from the tensor's first element.
    size_t offset() const { return positions_[0]; }
    uint8_t *ptr() const { return first_ + static_cast<ptrdiff_t>(offset()); }

private:
    uint8_t *first_ = nullptr;
    std::array<size_t, MAX_DIMS + 1> positions_{}; // The last is the window's start.
    std::array<size_t, MAX_DIMS> steps_{};
};

/// Calls `body(coordinates)` at each point of the window, innermost dimension fastest, moving the iterators along.
template <typename Body, typename... Iterators>
void execute_window_loop(const Window &window, Body &&body, Iterators &&...iterators)
{
    window.validate();
    if (window.num_iterations_total() == 0) return;
    Coordinates at;
    for (size_t d = 0; d < MAX_DIMS; ++d) at.set(d, window[d].start());
    for (;;) {
        body(at);
        size_t d = 0;
        while (int64_t{at[d]} + window[d].step() >= window[d].end()) {
            at[d] = window[d].start();
            if (++d == MAX_DIMS) return;
        }
        at[d] += window[d].step();
        (void)std::initializer_list<int>{(iterators.increment(d), 0)...};
    }
}

template <typename T>
void permute(Dimensions<T> &dimensions, const PermutationVector &perm)
{
    const Dimensions<T> source = dimensions;
    for (size_t d = 0; d < perm.num_dimensions(); ++d) dimensions.set(d, source[perm[d]]);
}
void permute(TensorShape &shape, const PermutationVector &perm);

/// Between coordinates and the position of an element in a dense tensor.
Coordinates index2coords(const TensorShape &shape, int index);
int coords2index(const TensorShape &shape, const Coordinates &coord);

/// Both throw if the layout is UNKNOWN or has no such dimension.
size_t get_data_layout_dimension_index(DataLayout data_layout, DataLayoutDimension dimension);
DataLayoutDimension get_index_data_layout_dimension(DataLayout data_layout, size_t index);

/// `x` modulo `m`, never negative: turns an axis counted from the end into an index.
template <typename T>
T wrap_around(T x, T m)
{
    return (x % m + m) % m;
}

} // namespace arm_compute
