#pragma once

#include "src/core/kernels/Int4Gemm.h"
#include "src/cpu/View.h"

#include <memory>
#include <vector>

namespace arm_compute::cpu {

/// Multiplies rows of signed bytes by 8-bit or 4-bit weights. It hides the forms that its kernel wants both in.
class WeightsMultiplier {
public:
    struct Traits {
        const char *kernel_name;
        size_t tile_rows, tile_columns;
        /// A takes this for each row, counted in whole tiles.
        size_t row_bytes;
        size_t packed_bytes;
        double cycles_per_row;
    };

    /// A rectangle of the result, which starts at a multiple of the tile. `c` is its own first element.
    struct Block {
        size_t row, rows, column, columns;
        void *c;
        ptrdiff_t c_stride;
    };

    virtual ~WeightsMultiplier() = default;

    virtual Traits traits() const = 0;
    /// `weights` is (depth, columns) with any strides. It uses all threads.
    virtual void pack(const View &weights, void *packed) const = 0;
    virtual void place_row(const int8_t *levels, size_t row, void *a) const = 0;
    /// Returns the block's column scales if it wrote S32 sums, and null if it wrote F32 sums that have had theirs.
    virtual const float *multiply(const void *a, const void *packed, const Block &block) const = 0;
};

/// `scales` has one for each column, or one for all.
std::unique_ptr<WeightsMultiplier> int8_multiplier(size_t rows, size_t depth, size_t columns,
                                                   const std::vector<float> &scales);

/// `scales` has one for each block of each column.
std::unique_ptr<WeightsMultiplier> int4_multiplier(const kernels::Int4GemmKernel &kernel, size_t depth, size_t columns,
                                                   const std::vector<float> &scales);
const kernels::Int4GemmKernel &choose_int4_gemm(size_t rows);

} // namespace arm_compute::cpu
