#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Reduces each window of an image to its maximum, mean or root mean square.
struct Pooling {
    static constexpr const char *name = "Pooling";
    enum Input { Src };

    PoolingLayerInfo info;
    /// The output is U32: where in its window each maximum first occurs, counting along the window's rows.
    bool gives_indices = false;

    /// That of `info`, or failing that of the input.
    DataLayout layout(const ITensorInfo &src) const;
    /// The pool size, which in global pooling is that of the image.
    Size2D window(const ITensorInfo &src) const;
};

Status infer(const Pooling &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
