#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"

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

} // namespace arm_compute::cpu
