#pragma once

#include "src/common/FunctionRef.h"
#include "src/cpu/matrix/Encoding.h"
#include "src/cpu/matrix/Panels.h"

namespace arm_compute::cpu {

/// Everything that a product derives from one weight matrix. That is the panels; and for 8 bits, each column's first
/// value and scale, and a column of ones, which gives the sums of rows where the weights have a zero point.
class PackedMatrix {
public:
    struct Source {
        View weights;            ///< (channels, x, y, columns)
        View bias = {};          ///< For 8 bits only; its data may be null.
        size_t first_column = 0; ///< Among the encoding's scales.
    };

    PackedMatrix(const kernels::GemmKernel &kernel, const Encoding &encoding, size_t depth, size_t columns,
                 size_t pieces);

    const Panels &panels() const { return panels_; }
    size_t bytes() const;

    /// Packs `count` matrices, `bytes()` apart, on all threads.
    void pack(const Encoding &encoding, size_t count, FunctionRef<Source(size_t)> source, void *packed) const;

    /// Gives an 8-bit `task` its first values and scales, from column 0.
    void attach(const Encoding &encoding, const void *packed, kernels::GemmTask &task) const;
    /// Computes the `row_terms` of a `task` whose A is set. Only for weights with a zero point.
    void compute_row_terms(const Encoding &encoding, const void *packed, kernels::GemmTask task, int32_t *terms) const;

private:
    size_t ones_offset() const { return panels_.bytes() + 4 * pitch_ * sizeof(int32_t); }
    void pack_integer_terms(const Encoding &encoding, const Source &source, uint8_t *packed) const;

    const kernels::GemmKernel &kernel_;
    Panels panels_;
    size_t depth_, columns_, pitch_;
    bool has_ones_, has_left_shifts_;
};

} // namespace arm_compute::cpu
