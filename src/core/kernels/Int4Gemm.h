// Products of 8-bit rows and 4-bit weights that have a scale for each block of the depth.
#pragma once

#include "src/core/kernels/KernelList.h"

#include <cstdint>

namespace arm_compute::kernels {

/// The depth that a kernel takes at a time. A block is a whole number of groups.
constexpr size_t int4_group = 32;

/// c = the sum over the blocks of scale * (a x b).
struct Int4GemmTask {
    size_t rows, columns, blocks, groups_per_block;
    /// Tiles of `tile_rows` rows, one after another, as `place_row` writes them.
    const void *a;
    /// Panels of `tile_columns` columns, one after another. For each block a panel has the columns' scales, and then
    /// their weights, `unit_bytes` of each column in turn.
    const void *b;
    float *c;
    ptrdiff_t c_stride; ///< In bytes.
};

struct Int4GemmKernel {
    static constexpr Family family = Family::Int4Gemm;

    const char *name;
    size_t tile_rows, tile_columns;
    /// What a group takes in a tile of A, for each row.
    size_t group_bytes;
    size_t unit_bytes;
    /// The bits to flip in each byte of the weights.
    uint8_t flipped_bits;
    /// Multiply-adds per cycle on a full tile and a typical core, for the cost model.
    float rate;
    /// Writes `row` of A from its levels, which are from -127 to 127.
    void (*place_row)(const int8_t *levels, size_t groups, size_t row, void *a);
    void (*run)(const Int4GemmTask &task);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_int4_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
