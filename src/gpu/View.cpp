#include "src/gpu/View.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Levels.h"

#include <algorithm>

namespace arm_compute::gpu {

View View::of(const ITensorInfo &info, Memory memory, size_t input)
{
    View view{memory, input, info.data_type(), cpu::levels_of(info), ptrdiff_t(info.offset_first_element_in_bytes())};
    for (size_t d = 0; d < rank; ++d) {
        view.shape[d] = info.dimension(d);
        if (view.shape[d] > 1) view.strides[d] = ptrdiff_t(info.strides_in_bytes()[d]);
    }
    view.info = &info;
    return view;
}

View View::dense(Memory memory, size_t offset, DataType type, const Shape &shape)
{
    View view{memory, 0, type, {}, ptrdiff_t(offset), shape};
    size_t stride = view.element_size();
    for (size_t d = 0; d < rank; stride *= shape[d++])
        if (shape[d] > 1) view.strides[d] = ptrdiff_t(stride);
    return view;
}

View::Shape View::shape_of(std::initializer_list<size_t> leading)
{
    Shape shape{1, 1, 1, 1, 1, 1};
    std::copy(leading.begin(), leading.end(), shape.begin());
    return shape;
}

size_t View::element_size() const
{
    return data_size_from_type(type);
}

size_t View::elements() const
{
    size_t count = 1;
    for (const size_t size : shape) count *= size;
    return count;
}

bool View::is_float() const
{
    return type == DataType::F32 || type == DataType::F16 || type == DataType::BFLOAT16;
}

View View::swapped(size_t a, size_t b) const
{
    View view = *this;
    std::swap(view.shape[a], view.shape[b]);
    std::swap(view.strides[a], view.strides[b]);
    return view;
}

View View::nhwc(DataLayout layout) const
{
    return layout == DataLayout::NCHW ? swapped(1, 2).swapped(0, 1) : *this;
}

View View::slice(size_t dimension, size_t begin, size_t count, ptrdiff_t step) const
{
    View view = *this;
    view.offset += ptrdiff_t(begin) * strides[dimension];
    view.shape[dimension] = count;
    view.strides[dimension] *= count == 1 ? 0 : step;
    return view;
}

View View::broadcast_to(const Shape &target) const
{
    View view = *this;
    for (size_t d = 0; d < rank; ++d)
        if (shape[d] == 1) view.shape[d] = target[d];
    return view;
}

View View::split(size_t dimension, size_t count, size_t spare) const
{
    View view = slice(dimension, 0, shape[dimension] / count);
    view.shape[spare] = count;
    view.strides[spare] = count == 1 ? 0 : strides[dimension] * ptrdiff_t(view.shape[dimension]);
    return view;
}

std::optional<View> View::reshaped(const Shape &target) const
{
    std::vector<View> runs{*this};
    merge_dimensions(runs);
    View view = *this;
    view.shape = target;
    view.strides = {};
    // Each dimension of the target must lie within one run.
    size_t run = 0, taken = 1;
    for (size_t d = 0; d < rank; ++d) {
        if (target[d] == 1) continue;
        if (taken == runs[0].shape[run]) ++run, taken = 1;
        view.strides[d] = runs[0].strides[run] * ptrdiff_t(taken);
        taken *= target[d];
        if (runs[0].shape[run] % taken != 0) return {};
    }
    return view;
}

void merge_dimensions(std::vector<View> &views)
{
    size_t last = 0;
    for (size_t d = 1; d < View::rank; ++d) {
        const size_t size = views[0].shape[d];
        if (size == 1) continue;
        const bool is_empty = views[0].shape[last] == 1;
        const bool joins = !is_empty && std::all_of(views.begin(), views.end(), [&](const View &view) {
            return view.strides[d] == view.strides[last] * ptrdiff_t(view.shape[last]);
        });
        if (!joins && !is_empty) ++last;
        for (View &view : views) {
            if (joins) {
                view = view.slice(d, 0, 1);
                view.shape[last] *= size;
            } else {
                view = view.swapped(last, d);
            }
        }
    }
}

} // namespace arm_compute::gpu
