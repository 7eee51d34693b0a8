#pragma once

#include "arm_compute/function_info/GEMMInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Scales the 32-bit sums of an integer product down to 8 bits. The bias, and any scales for each channel, follow the
/// fastest dimension.
struct OutputStage {
    static constexpr const char *name = "OutputStage";
    enum Input { Src, Bias };

    GEMMLowpOutputStageInfo info;

    int32_t multiplier(size_t column) const;
    int32_t shift(size_t column) const;
};

Status infer(const OutputStage &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
