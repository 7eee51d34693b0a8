#pragma once

#include "arm_compute/core/Dimensions.h"

#include <initializer_list>

namespace arm_compute {

/// Extents, innermost first. Trailing 1s are not counted as dimensions but still read as 1. A default shape is empty:
/// it has no dimensions and no elements.
class TensorShape : public Dimensions<size_t> {
public:
    template <typename... Ts, typename = detail::IfNumbers<Ts...>>
    TensorShape(Ts... extents) : Dimensions(extents...)
    {
        if (sizeof...(Ts) == 0) return;
        fill_unused();
        drop_trailing_ones();
    }

    /// An extent of 0 empties the shape. An extent above 1 past MAX_DIMS makes it invalid.
    TensorShape &set(size_t dimension, size_t value, bool apply_dim_correction = true, bool increase_dim_unit = true);
    void remove_dimension(size_t n, bool apply_dim_correction = true);
    /// Merges `n` dimensions, starting at `first`, into one.
    void collapse(size_t n, size_t first = 0);
    void collapse_from(size_t start) { collapse(MAX_DIMS, start); }
    TensorShape collapsed_from(size_t start) const;
    /// Inserts `step` innermost dimensions of extent 1.
    void shift_right(size_t step);

    /// Numbers of elements: in all, from `dimension` outward, and below `dimension`. SIZE_MAX stands for an overflow.
    size_t total_size() const { return product(0, MAX_DIMS); }
    size_t total_size_upper(size_t dimension) const { return product(dimension, MAX_DIMS); }
    size_t total_size_lower(size_t dimension) const { return product(0, dimension); }

    /// False if the shape was given more than MAX_DIMS dimensions, or has more elements than can be addressed.
    bool is_valid() const;

    /// The shape that all the arguments broadcast to. It has no elements if they are incompatible.
    template <typename... Shapes>
    static TensorShape broadcast_shape(const Shapes &...shapes)
    {
        return broadcast({shapes...});
    }

private:
    static TensorShape broadcast(std::initializer_list<TensorShape> shapes);
    size_t product(size_t first, size_t last) const;
    void fill_unused();
    void drop_trailing_ones();

    bool too_many_dimensions_ = false;
};

} // namespace arm_compute
