#pragma once

#include "src/core/kernels/Gemm.h"
#include "src/cpu/View.h"

namespace arm_compute::cpu {

/// The packed form of a weight matrix: panels of a kernel's `interleave` columns, the last one padded with zeros.
class Panels {
public:
    /// The depth is made of `pieces` equal pieces, each of which is padded to the kernel's `block`.
    Panels(const kernels::GemmKernel &kernel, size_t depth, size_t columns, size_t pieces = 1);

    size_t count() const { return count_; }
    size_t padded_depth() const { return pieces_ * padded_piece_; }
    ptrdiff_t stride() const { return ptrdiff_t(stride_); }
    /// A multiple of 64.
    size_t bytes() const;

    /// The first three dimensions of `weights` make up the depth, and dimension 3 holds the columns. `zero_point` is
    /// taken off each weight, which needs a kernel with 16-bit weights.
    void pack_panel(const View &weights, size_t panel, void *target, int16_t zero_point = 0) const;

private:
    void interleave(const View &columns, void *target) const;

    const kernels::GemmKernel *kernel_;
    size_t count_, pieces_, padded_piece_, stride_;
};

} // namespace arm_compute::cpu
