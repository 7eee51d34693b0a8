#pragma once

#include "src/core/ops/Resize.h"

namespace arm_compute::cpu {

/// What a resize reads along one axis: output i weighs `taps` neighbours, all inside the input, from `firsts[i]` on.
struct Resampling {
    /// An axis of one element, left as it is.
    Resampling() = default;
    Resampling(const ops::Resize &op, const ops::Resize::Axis &axis, size_t input_size);

    size_t input = 1, output = 1, taps = 1;
    std::vector<int32_t> firsts{0};
    std::vector<float> weights{1.f}; ///< Those of one tap are adjacent.
    /// How many outputs at each end lie outside a cropped input.
    size_t outside_before = 0, outside_after = 0;
    bool is_identity = true;
};

} // namespace arm_compute::cpu
