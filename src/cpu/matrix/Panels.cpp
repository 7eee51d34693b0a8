#include "src/cpu/matrix/Panels.h"

#include "arm_compute/core/Utils.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Parallel.h"

#include <algorithm>
#include <cstring>

namespace arm_compute::cpu {

Panels::Panels(const kernels::GemmKernel &kernel, size_t depth, size_t columns)
    : kernel_(&kernel), count_(divide_up(columns, kernel.interleave)),
      stride_(depth * kernel.interleave * data_size_from_type(kernel.b_type))
{
}

size_t Panels::bytes() const
{
    return round_up(count_ * stride_, 64);
}

void Panels::pack_panel(const View &weights, size_t panel, void *target) const
{
    const size_t width = kernel_->interleave, columns = std::min(width, weights.shape[3] - panel * width);
    if (columns < width) std::memset(target, 0, stride_);
    const View source = weights.slice(3, panel * width, columns).swapped(2, 3).swapped(1, 2).swapped(0, 1);
    View::Shape shape = source.shape;
    shape[0] = width;
    copy_serially(source, View::dense(target, kernel_->b_type, shape).slice(0, 0, columns));
}

} // namespace arm_compute::cpu
