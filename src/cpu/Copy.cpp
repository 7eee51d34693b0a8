#include "src/cpu/Copy.h"

#include "src/core/kernels/Transpose.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Walk.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

const kernels::TransposeKernel *transpose_kernel(size_t element_size)
{
    static const auto usable = usable_kernels<kernels::TransposeKernel>();
    for (const auto *kernel : usable)
        if (kernel->element_size == element_size) return kernel;
    return nullptr;
}

template <size_t size>
void copy_elements(uint8_t *to, ptrdiff_t to_step, const uint8_t *from, ptrdiff_t from_step, size_t count)
{
    if (from_step == 0 && to_step == ptrdiff_t(size)) {
        uint8_t value[size];
        std::memcpy(value, from, size);
        for (size_t i = 0; i < count; ++i) std::memcpy(to + i * size, value, size);
        return;
    }
    for (ptrdiff_t i = 0; i < ptrdiff_t(count); ++i) std::memcpy(to + i * to_step, from + i * from_step, size);
}

void copy_row(uint8_t *to, ptrdiff_t to_step, const uint8_t *from, ptrdiff_t from_step, size_t count, size_t size)
{
    if (to_step == ptrdiff_t(size) && from_step == to_step) {
        std::memcpy(to, from, count * size);
        return;
    }
    switch (size) {
    case 1: return copy_elements<1>(to, to_step, from, from_step, count);
    case 2: return copy_elements<2>(to, to_step, from, from_step, count);
    case 4: return copy_elements<4>(to, to_step, from, from_step, count);
    default:
        for (ptrdiff_t i = 0; i < ptrdiff_t(count); ++i) std::memcpy(to + i * to_step, from + i * from_step, size);
    }
}

void copy_blocks(const View &source, const View &target, bool in_parallel)
{
    if (source.data == target.data && source.strides == target.strides) return;

    const size_t size = target.element_size;
    Walk walk({target, source}, 4 * Walk::cached_elements);
    const kernels::TransposeKernel *transpose = transpose_kernel(size);
    const bool crossed = transpose && walk.cross(1);
    const auto copy_block = [&](const Walk::Block &block) {
        const Walk::Plane &to = block.planes[0], &from = block.planes[1];
        if (crossed)
            return transpose->run({from.data, to.data, from.column_stride, to.row_stride, block.columns, block.rows});
        for (ptrdiff_t row = 0; row < ptrdiff_t(block.rows); ++row)
            copy_row(to.data + row * to.row_stride, to.column_stride, from.data + row * from.row_stride,
                     from.column_stride, block.columns, size);
    };

    if (in_parallel) return walk.run("Copy", double(size) / (crossed ? 4 : 8), copy_block);
    for (size_t index = 0, count = walk.block_count(); index < count; ++index) copy_block(walk.block(index));
}

} // namespace

void copy(const View &source, const View &target)
{
    copy_blocks(source, target, true);
}

void copy_serially(const View &source, const View &target)
{
    copy_blocks(source, target, false);
}

Staged::Staged(const View &tensor, bool usable, Use use)
    : memory_(usable ? 0 : tensor.elements() * tensor.element_size), tensor_(tensor),
      view_(usable ? tensor : View::dense(memory_.data(), tensor.type, tensor.shape))
{
    if (!usable && use == Read) copy(tensor_, view_);
}

void Staged::write_back() const
{
    if (view_.data != tensor_.data) copy(view_, tensor_);
}

} // namespace arm_compute::cpu
