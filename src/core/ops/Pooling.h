#pragma once

#include "src/core/ops/AxisWindow.h"
#include "src/core/ops/Inputs.h"

#include <optional>

namespace arm_compute::ops {

/// Reduces each window of an image to its maximum, mean or root mean square.
struct Pooling {
    static constexpr const char *name = "Pooling";
    enum Input { Src };

    PoolingLayerInfo info;
    /// The output is U32: where in its window each maximum first occurs, counting along the window's rows.
    bool gives_indices = false;
    Size2D dilation{1, 1};
    /// Rounding up adds no window that would start past the input, as in ONNX and PyTorch.
    bool starts_inside = false;
    /// Without this, AVG gives the sum and L2 the root of the sum of squares.
    bool divides = true;

    struct Depth {
        size_t taps = 1;
        AxisWindow window;
    };
    /// If present, Src is (channels, width, height, depth, batches) whatever the layouts say, and windows are boxes.
    std::optional<Depth> depth{};

    /// Whether `info` says it all, as for ACL's pooling.
    bool is_plain() const { return dilation == Size2D(1, 1) && !starts_inside && divides && !depth; }

    /// That of `info`, or failing that of the input.
    DataLayout layout(const ITensorInfo &src) const;
    /// The pool size, which in global pooling is that of the image.
    Size2D window(const ITensorInfo &src) const;
    AxisWindow along_width() const;
    AxisWindow along_height() const;
    /// How many pixels a whole window has.
    size_t taps(const ITensorInfo &src) const;
};

Status infer(const Pooling &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
