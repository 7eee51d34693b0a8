#pragma once

#include "arm_compute/core/ITensorInfo.h"
#include "src/core/kernels/Affine.h"

#include <array>
#include <optional>

namespace arm_compute::gpu {

/// Where elements lie. Buffers are put in these places only when a plan runs.
enum class Memory {
    Absent,
    Chained, ///< In registers: the result of the step before.
    Input,
    Output,
    Scratch,  ///< Lasts for one run.
    Staging,  ///< Lasts while the weights are packed.
    Packed,   ///< Lasts as long as the operator.
    Constant, ///< Filled in by the host.
    Image,
};

/// A strided window on memory, fastest dimension first. Unused dimensions have size 1.
struct View {
    static constexpr size_t rank = 6;
    using Shape = std::array<size_t, rank>;

    Memory memory = Memory::Absent;
    size_t input = 0; ///< Which, for Memory::Input.
    DataType type = DataType::UNKNOWN;
    kernels::Affine levels;
    ptrdiff_t offset = 0;
    Shape shape{1, 1, 1, 1, 1, 1};
    std::array<ptrdiff_t, rank> strides{}; ///< In bytes, and 0 for a dimension of size 1.
    const ITensorInfo *info = nullptr;     ///< Of an operand, while its plan is made.

    static View of(const ITensorInfo &info, Memory memory, size_t input = 0);
    static View dense(Memory memory, size_t offset, DataType type, const Shape &shape);
    /// `leading`, and then ones.
    static Shape shape_of(std::initializer_list<size_t> leading);

    explicit operator bool() const { return memory != Memory::Absent; }
    size_t element_size() const;
    size_t elements() const;
    bool is_float() const;
    bool is_dense() const { return strides == dense(memory, 0, type, shape).strides; }
    bool has_dense_rows() const { return shape[0] == 1 || strides[0] == ptrdiff_t(element_size()); }

    View swapped(size_t a, size_t b) const;
    /// An image as (channels, width, height, batches), whichever layout it has.
    View nhwc(DataLayout layout) const;
    View slice(size_t dimension, size_t begin, size_t count, ptrdiff_t step = 1) const;
    /// Repeats each dimension of size 1 to the size that it has in `target`.
    View broadcast_to(const Shape &target) const;
    /// Cuts `dimension` into `count` parts, which `spare`, a dimension of size 1, then counts.
    View split(size_t dimension, size_t count, size_t spare) const;
    /// The same elements in the same order, unless the strides forbid it.
    std::optional<View> reshaped(const Shape &target) const;
};

/// Joins the dimensions that every view, all of one shape, can walk with one stride.
void merge_dimensions(std::vector<View> &views);

} // namespace arm_compute::gpu
