#pragma once

#include "src/core/kernels/RowScaling.h"
#include "src/cpu/Activator.h"
#include "src/cpu/matrix/WeightsMultiplier.h"

namespace arm_compute::cpu {

/// Multiplies F32 rows by 8-bit or 4-bit weights, on all threads. Each row is quantized with a scale of its own.
class DynamicProduct {
public:
    struct Problem {
        size_t rows, depth, columns;
        ActivationLayerInfo activation;
        float alpha = 1.f;
    };

    /// No 32-bit sum of this many products can overflow.
    static constexpr size_t max_depth = size_t(1) << 17;

    DynamicProduct(const Problem &problem, const ITensorInfo &weights);

    const char *kernel_name() const { return traits_.kernel_name; }
    size_t packed_size() const { return traits_.packed_bytes; }
    /// `weights` is (depth, columns), with any strides.
    void pack(const View &weights, void *packed) const { multiplier_->pack(weights, packed); }

    /// output = activation(alpha * input x weights + bias). The first `depth_dimensions` of `input` hold a row, and the
    /// first of `output` does. Any strides work, and the bias may be absent.
    void run(const View &input, size_t depth_dimensions, const void *packed, const View &bias,
             const View &output) const;

private:
    /// `scales` gets one for each row.
    void quantize(const View &input, size_t depth_dimensions, void *a, float *scales) const;
    void multiply(const void *a, const float *scales, const void *packed, const float *bias, const View &output) const;

    Problem problem_;
    std::unique_ptr<const WeightsMultiplier> multiplier_;
    WeightsMultiplier::Traits traits_;
    const kernels::RowScalingKernel &scaling_;
    Activator activator_;
};

} // namespace arm_compute::cpu
