#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"

#include <algorithm>
#include <array>

namespace arm_compute::cpu {

/// A strided window on memory, fastest dimension first. Unused dimensions have size 1.
struct View {
    static constexpr size_t rank = 6;
    using Shape = std::array<size_t, rank>;

    uint8_t *data = nullptr;
    DataType type = DataType::UNKNOWN;
    size_t element_size = 0;
    Shape shape{1, 1, 1, 1, 1, 1};
    std::array<ptrdiff_t, rank> strides{}; ///< In bytes. That of a dimension of size 1 means nothing.

    /// Throws if the tensor is null or has no memory.
    static View of(const ITensor *tensor);
    /// An image as (channels, width, height, batches), whichever layout it has.
    static View nhwc(const ITensor *tensor, DataLayout layout);
    static View dense(void *data, DataType type, const Shape &shape);

    size_t elements() const;
    /// Whether consecutive elements of dimension 0 are adjacent.
    bool has_dense_rows() const { return shape[0] == 1 || strides[0] == ptrdiff_t(element_size); }
    bool is_dense() const;
    /// Whether dimensions `first` to `last` can be walked with one stride; if so, and given, `stride` gets it.
    bool is_uniform(size_t first, size_t last, ptrdiff_t *stride = nullptr) const;
    /// The offset of item `index`, counting through dimension `first` and all slower ones.
    ptrdiff_t offset_of(size_t index, size_t first) const;

    View swapped(size_t a, size_t b) const;
    View slice(size_t dimension, size_t begin, size_t count) const;
    /// The item at `offset_of(index, first)`.
    View item(size_t index, size_t first) const;
    /// Uniform dimensions `first` to `last` as dimension `first`; the others keep their places, with size 1.
    View merged(size_t first, size_t last) const;
    /// Repeats each dimension of size 1 to the size that it has in `target`.
    View broadcast_to(const Shape &target) const;
};

// Inline, because every run of a small layer goes through a dozen of these.

inline View View::nhwc(const ITensor *tensor, DataLayout layout)
{
    return layout == DataLayout::NCHW ? of(tensor).swapped(1, 2).swapped(0, 1) : of(tensor);
}

inline size_t View::elements() const
{
    size_t count = 1;
    for (const size_t size : shape) count *= size;
    return count;
}

inline bool View::is_dense() const
{
    size_t stride = element_size;
    for (size_t i = 0; i < rank; stride *= shape[i++])
        if (shape[i] != 1 && strides[i] != ptrdiff_t(stride)) return false;
    return true;
}

inline bool View::is_uniform(size_t first, size_t last, ptrdiff_t *stride) const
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

inline ptrdiff_t View::offset_of(size_t index, size_t first) const
{
    ptrdiff_t offset = 0;
    for (size_t i = first; i < rank && index > 0; index /= shape[i++])
        offset += ptrdiff_t(index % shape[i]) * strides[i];
    return offset;
}

inline View View::swapped(size_t a, size_t b) const
{
    View view = *this;
    std::swap(view.shape[a], view.shape[b]);
    std::swap(view.strides[a], view.strides[b]);
    return view;
}

inline View View::slice(size_t dimension, size_t begin, size_t count) const
{
    View view = *this;
    view.data += ptrdiff_t(begin) * strides[dimension];
    view.shape[dimension] = count;
    return view;
}

inline View View::item(size_t index, size_t first) const
{
    View view = *this;
    view.data += offset_of(index, first);
    std::fill(view.shape.begin() + first, view.shape.end(), 1);
    return view;
}

inline View View::merged(size_t first, size_t last) const
{
    View view = *this;
    is_uniform(first, last, &view.strides[first]);
    for (size_t i = first + 1; i <= last; ++i) view.shape[first] *= shape[i], view.shape[i] = 1;
    return view;
}

inline View View::broadcast_to(const Shape &target) const
{
    View view = *this;
    for (size_t i = 0; i < rank; ++i)
        if (shape[i] == 1) view.shape[i] = target[i], view.strides[i] = 0;
    return view;
}

} // namespace arm_compute::cpu
