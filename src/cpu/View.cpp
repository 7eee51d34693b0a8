#include "src/cpu/View.h"

#include "arm_compute/core/Utils.h"
#include "src/core/ops/Inputs.h"

#include <algorithm>

namespace arm_compute::cpu {

View View::of(const ITensor *tensor)
{
    if (!tensor) throw_error(ops::refuse({"a tensor that the operator was configured with is missing"}));
    const ITensorInfo &info = *tensor->info();
    if (!tensor->buffer())
        throw_error(ops::refuse(
            {"the tensor of shape ", info.tensor_shape(), " has no memory; allocate or import it before running"}));
    View view{tensor->buffer() + info.offset_first_element_in_bytes(), info.data_type(), info.element_size()};
    const TensorShape &shape = info.tensor_shape();
    const Strides &strides = info.strides_in_bytes();
    for (size_t i = 0; i < rank; ++i) view.shape[i] = shape[i], view.strides[i] = ptrdiff_t(strides[i]);
    return view;
}

View View::nhwc(const ITensor *tensor, DataLayout layout)
{
    return layout == DataLayout::NCHW ? of(tensor).swapped(1, 2).swapped(0, 1) : of(tensor);
}

View View::dense(void *data, DataType type, const Shape &shape)
{
    View view{static_cast<uint8_t *>(data), type, data_size_from_type(type), shape};
    size_t stride = view.element_size;
    for (size_t i = 0; i < rank; stride *= shape[i++]) view.strides[i] = ptrdiff_t(stride);
    return view;
}

size_t View::elements() const
{
    size_t count = 1;
    for (const size_t size : shape) count *= size;
    return count;
}

bool View::is_dense() const
{
    size_t stride = element_size;
    for (size_t i = 0; i < rank; stride *= shape[i++])
        if (shape[i] != 1 && strides[i] != ptrdiff_t(stride)) return false;
    return true;
}

bool View::is_uniform(size_t first, size_t last, ptrdiff_t *stride) const
{
    ptrdiff_t step = strides[first];
    size_t count = 1;
    for (size_t i = first; i <= last; count *= shape[i++]) {
        if (shape[i] == 1) continue;
        if (count == 1) step = strides[i];
        if (strides[i] != step * ptrdiff_t(count)) return false;
    }
    if (stride) *stride = step;
    return true;
}

ptrdiff_t View::offset_of(size_t index, size_t first) const
{
    ptrdiff_t offset = 0;
    for (size_t i = first; i < rank && index > 0; index /= shape[i++])
        offset += ptrdiff_t(index % shape[i]) * strides[i];
    return offset;
}

View View::swapped(size_t a, size_t b) const
{
    View view = *this;
    std::swap(view.shape[a], view.shape[b]);
    std::swap(view.strides[a], view.strides[b]);
    return view;
}

View View::slice(size_t dimension, size_t begin, size_t count) const
{
    View view = *this;
    view.data += ptrdiff_t(begin) * strides[dimension];
    view.shape[dimension] = count;
    return view;
}

View View::item(size_t index, size_t first) const
{
    View view = *this;
    view.data += offset_of(index, first);
    std::fill(view.shape.begin() + first, view.shape.end(), 1);
    return view;
}

View View::merged(size_t first, size_t last) const
{
    View view = *this;
    is_uniform(first, last, &view.strides[first]);
    for (size_t i = first + 1; i <= last; ++i) view.shape[first] *= shape[i], view.shape[i] = 1;
    return view;
}

View View::broadcast_to(const Shape &target) const
{
    View view = *this;
    for (size_t i = 0; i < rank; ++i)
        if (shape[i] == 1) view.shape[i] = target[i], view.strides[i] = 0;
    return view;
}

} // namespace arm_compute::cpu
