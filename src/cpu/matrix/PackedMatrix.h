#pragma once

#include "src/common/FunctionRef.h"
#include "src/cpu/matrix/Encoding.h"
#include "src/cpu/matrix/Panels.h"

namespace arm_compute::cpu {

/// Everything that a product derives from one weight matrix. That is the panels; and for 8 bits, each column's first
/// value, scale and sum, and a column of ones, which gives the sums of rows where the weights have a zero point.
/// Weights that are widened to 16 bits have room to lose theirs while they are packed, which spares that product.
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
    /// What has been taken off the packed weights: their zero point, or 0.
    int32_t folded_zero() const { return folded_zero_; }

    /// Packs `count` matrices, `bytes()` apart, on all threads.
    void pack(const Encoding &encoding, size_t count, FunctionRef<Source(size_t)> source, void *packed) const;

    /// The number of first values, which includes some padding.
    size_t pitch() const { return pitch_; }
    /// The first values for these zero points, from a matrix that was packed with a dynamic encoding.
    void write_first_values(const Encoding &encoding, ZeroPoints zeros, const void *packed, int32_t *target) const;

    /// Gives an 8-bit `task` its first values and scales, from column 0.
    void attach(const Encoding &encoding, const void *packed, kernels::GemmTask &task) const;
    /// Computes the `row_terms` of a `task` whose A is set. Only for weights with a zero point.
    void compute_row_terms(int32_t weights_zero, const void *packed, kernels::GemmTask task, int32_t *terms) const;

private:
    size_t ones_offset() const { return panels_.bytes() + 5 * pitch_ * sizeof(int32_t); }
    void pack_integer_terms(const Encoding &encoding, const Source &source, uint8_t *packed) const;

    const kernels::GemmKernel &kernel_;
    Panels panels_;
    size_t depth_, columns_, pitch_;
    int16_t folded_zero_;
    bool has_ones_, has_left_shifts_;
};

} // namespace arm_compute::cpu
