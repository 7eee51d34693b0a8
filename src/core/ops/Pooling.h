#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Reduces each window of an image to its maximum, mean or root mean square.
struct Pooling {
    static constexpr const char *name = "Pooling";
    enum Input { Src };

    PoolingLayerInfo info;
};

Status infer(const Pooling &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
