#pragma once

#include "src/core/ops/Inputs.h"

#include <array>

namespace arm_compute::ops {

/// softmax(scale * queries x keys' + mask) x values, for each head. The first three inputs are (features, positions,
/// heads, batches), and keys and values may have fewer heads, each of which then serves several heads in a row.
/// The optional Mask is (key positions, query positions, heads, batches), of which the last three may be 1.
/// The output is (features of Values, heads, query positions, batches), which is what the next layer wants.
struct Attention {
    static constexpr const char *name = "Attention";
    enum Input { Queries, Keys, Values, Mask };

    float scale = 1.f;
    /// Whether each of the first three inputs is (features, heads, positions, batches) instead.
    std::array<bool, 3> interleaved{};
};

Status infer(const Attention &op, const Inputs &inputs, TensorInfo &output);

struct HeadsShape {
    size_t features, positions, heads, batches;
};
HeadsShape shape_of(const Attention &op, const Inputs &inputs, Attention::Input input);

} // namespace arm_compute::ops
