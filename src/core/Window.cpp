#include "arm_compute/core/Window.h"

#include "src/common/CheckedMath.h"

#include <climits>

namespace arm_compute {

void Window::use_tensor_dimensions(const TensorShape &shape, size_t first_dimension)
{
    for (size_t d = first_dimension; d < shape.num_dimensions(); ++d) {
        ARM_COMPUTE_ERROR_ON_MSG_VAR(shape[d] > INT_MAX, "dimension %zu is %zu; a window holds at most %d", d, shape[d],
                                     INT_MAX);
        dims_[d] = Dimension(0, static_cast<int>(shape[d]));
    }
}

void Window::shift(size_t dimension, int shift_value)
{
    const Dimension &range = (*this)[dimension];
    set(dimension, Dimension(range.start() + shift_value, range.end() + shift_value, range.step()));
}

Window Window::broadcast_if_dimension_le_one(const TensorShape &shape) const
{
    Window result = *this;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (shape[d] <= 1) result.set_broadcasted(d);
    }
    return result;
}

void Window::validate() const
{
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const Dimension &range = dims_[d];
        ARM_COMPUTE_ERROR_ON_MSG_VAR(range.end() < range.start() || (range.end() > range.start() && range.step() <= 0),
                                     "dimension %zu runs from %d to %d in steps of %d; it must run forward", d,
                                     range.start(), range.end(), range.step());
    }
}

size_t Window::num_iterations(size_t dimension) const
{
    const Dimension &range = (*this)[dimension];
    if (range.end() <= range.start() || range.step() <= 0) return 0;
    const unsigned length = static_cast<unsigned>(range.end()) - static_cast<unsigned>(range.start());
    return range.step() == 1 ? length : (length - 1) / static_cast<unsigned>(range.step()) + 1;
}

size_t Window::num_iterations_total() const
{
    size_t total = 1;
    for (size_t d = 0; d < MAX_DIMS; ++d) total = saturating_mul(total, num_iterations(d));
    return total;
}

TensorShape Window::shape() const
{
    TensorShape result;
    if (num_iterations_total() == 0) return result;
    for (size_t d = 0; d < MAX_DIMS; ++d) result.set(d, num_iterations(d));
    return result;
}

Window Window::split_window(size_t dimension, size_t id, size_t total) const
{
    ARM_COMPUTE_ERROR_ON_MSG_VAR(id >= total, "there is no part %zu of %zu", id, total);
    const Dimension &range = (*this)[dimension];
    const size_t steps = num_iterations(dimension);
    const auto start_of = [&](size_t part) {
        const size_t step = steps == total ? part : part * (steps / total) + std::min(part, steps % total);
        return static_cast<int>(
            std::min<int64_t>(range.start() + static_cast<int64_t>(step) * range.step(), range.end()));
    };
    Window result = *this;
    result.dims_[dimension] = Dimension(start_of(id), start_of(id + 1), range.step());
    return result;
}

} // namespace arm_compute
