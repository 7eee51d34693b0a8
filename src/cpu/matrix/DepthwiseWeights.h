#pragma once

#include "src/core/kernels/Depthwise.h"
#include "src/core/kernels/Gemm.h"
#include "src/cpu/View.h"
#include "src/cpu/matrix/Encoding.h"

namespace arm_compute::cpu {

/// The packed form of depthwise weights and biases, as DepthwiseTask describes it.
class DepthwiseWeights {
public:
    DepthwiseWeights(const kernels::DepthwiseKernel &kernel, const kernels::SlidingWindow &window, size_t channels);

    size_t bytes() const { return blocks_ * block_bytes_; }
    /// `weights` is (channels, x, y). The data of `bias` may be null.
    void pack(const Encoding &encoding, const View &weights, const View &bias, void *packed) const;

private:
    void pack_floats(const View &weights, uint8_t *taps) const;
    void pack_integers(const Encoding &encoding, const View &weights, int32_t *biases, uint8_t *taps) const;

    const kernels::DepthwiseKernel &kernel_;
    size_t blocks_, header_bytes_, block_bytes_;
};

} // namespace arm_compute::cpu
