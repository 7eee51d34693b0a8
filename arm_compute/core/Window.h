#pragma once

#include "arm_compute/core/ITensorInfo.h"

#include <array>

namespace arm_compute {

/// A box of loop indices: a start, an end and a step for each dimension. The default holds one point.
class Window {
public:
    static constexpr size_t DimX = 0;
    static constexpr size_t DimY = 1;
    static constexpr size_t DimZ = 2;
    static constexpr size_t DimW = 3;
    static constexpr size_t DimV = 4;

    class Dimension {
    public:
        constexpr Dimension(int start = 0, int end = 1, int step = 1) : start_(start), end_(end), step_(step) {}

        constexpr int start() const { return start_; }
        constexpr int end() const { return end_; }
        constexpr int step() const { return step_; }
        void set_end(int end) { end_ = end; }
        void set_step(int step) { step_ = step; }

        friend bool operator==(const Dimension &a, const Dimension &b)
        {
            return a.start_ == b.start_ && a.end_ == b.end_ && a.step_ == b.step_;
        }

    private:
        int start_, end_, step_;
    };

    const Dimension &operator[](size_t dimension) const { return dims_[detail::checked_dimension(dimension)]; }
    const Dimension &x() const { return dims_[DimX]; }
    const Dimension &y() const { return dims_[DimY]; }
    const Dimension &z() const { return dims_[DimZ]; }

    void set(size_t dimension, const Dimension &range) { dims_[detail::checked_dimension(dimension)] = range; }
    void set_dimension_step(size_t dimension, int step) { dims_[detail::checked_dimension(dimension)].set_step(step); }
    /// Covers the shape, from `first_dimension` outward.
    void use_tensor_dimensions(const TensorShape &shape, size_t first_dimension = DimX);
    void shift(size_t dimension, int shift_value);

    /// Makes an Iterator stand still along a dimension.
    void set_broadcasted(size_t dimension) { set(dimension, Dimension(0, 0, 0)); }
    bool is_broadcasted(size_t dimension) const { return (*this)[dimension] == Dimension(0, 0, 0); }
    Window broadcast_if_dimension_le_one(const TensorShape &shape) const;
    Window broadcast_if_dimension_le_one(const ITensorInfo &info) const
    {
        return broadcast_if_dimension_le_one(info.tensor_shape());
    }

    /// Throws if a range runs backward or never advances.
    void validate() const;
    /// A last, partial step counts as one.
    size_t num_iterations(size_t dimension) const;
    size_t num_iterations_total() const;
    TensorShape shape() const;
    /// Part `id` of `total` near-equal runs of steps along a dimension.
    Window split_window(size_t dimension, size_t id, size_t total) const;

    friend bool operator==(const Window &a, const Window &b) { return a.dims_ == b.dims_; }

private:
    std::array<Dimension, MAX_DIMS> dims_;
};

} // namespace arm_compute
