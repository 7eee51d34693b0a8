#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Changes the type of each element. A quantized type counts as the integer that holds it, whatever its scale.
struct Cast {
    static constexpr const char *name = "Cast";
    enum Input { Src };

    DataType type = DataType::UNKNOWN;
    ConvertPolicy policy = ConvertPolicy::SATURATE; ///< Between integers. A float always saturates.
};

Status infer(const Cast &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
