#include "arm_compute/core/TensorShape.h"

#include "src/common/CheckedMath.h"

namespace arm_compute {

TensorShape &TensorShape::set(size_t dimension, size_t value, bool apply_dim_correction, bool increase_dim_unit)
{
    if (dimension >= MAX_DIMS && value > 1) {
        too_many_dimensions_ = true;
    } else if (value == 0) {
        std::fill(begin(), end(), 0);
        set_num_dimensions(0);
    } else {
        fill_unused();
        if (dimension < MAX_DIMS) Dimensions::set(dimension, value, increase_dim_unit);
        if (apply_dim_correction) drop_trailing_ones();
    }
    return *this;
}

void TensorShape::remove_dimension(size_t n, bool apply_dim_correction)
{
    ARM_COMPUTE_ERROR_ON_MSG_VAR(n >= num_dimensions(), "there is no dimension %zu in a shape of %u", n,
                                 num_dimensions());
    remove(n);
    fill_unused();
    if (apply_dim_correction) drop_trailing_ones();
}

void TensorShape::collapse(size_t n, size_t first)
{
    const size_t last = std::min<size_t>(saturating_add(first, n), num_dimensions());
    if (first >= last) return;
    (*this)[first] = product(first, last);
    for (size_t d = first + 1; d < last; ++d) remove_dimension(first + 1, false);
}

TensorShape TensorShape::collapsed_from(size_t start) const
{
    TensorShape result = *this;
    result.collapse_from(start);
    return result;
}

void TensorShape::shift_right(size_t step)
{
    ARM_COMPUTE_ERROR_ON_MSG_VAR(step > MAX_DIMS - num_dimensions(),
                                 "adding %zu dimensions to %u would make more than %zu", step, num_dimensions(),
                                 MAX_DIMS);
    std::rotate(begin(), end() - step, end());
    set_num_dimensions(num_dimensions() + step);
    drop_trailing_ones();
}

bool TensorShape::is_valid() const
{
    return !too_many_dimensions_ && is_addressable(total_size());
}

TensorShape TensorShape::broadcast(std::initializer_list<TensorShape> shapes)
{
    TensorShape result;
    for (const TensorShape &shape : shapes) {
        result.too_many_dimensions_ |= shape.too_many_dimensions_;
        for (size_t d = 0; d < shape.num_dimensions(); ++d) {
            const size_t so_far = d < result.num_dimensions() ? result[d] : 1;
            if (shape[d] == 0 || (shape[d] != so_far && shape[d] != 1 && so_far != 1)) return {0U};
            result.set(d, std::max(so_far, shape[d]));
        }
    }
    return result;
}

size_t TensorShape::product(size_t first, size_t last) const
{
    size_t result = 1;
    for (size_t d = first; d < last; ++d) result = saturating_mul(result, (*this)[d]);
    return result;
}

void TensorShape::fill_unused()
{
    std::fill(begin() + num_dimensions(), end(), 1);
}

void TensorShape::drop_trailing_ones()
{
    while (num_dimensions() > 1 && (*this)[num_dimensions() - 1] == 1) set_num_dimensions(num_dimensions() - 1);
}

} // namespace arm_compute
