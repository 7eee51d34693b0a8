#pragma once

#include "src/core/ops/Inputs.h"
#include "src/core/ops/Kinds.h"

namespace arm_compute::ops {

/// Applies to each element a function that is not an `Activation`, or that `Activation` has for fewer types.
/// An 8-bit quantized element counts as its real value, and the output may be quantized differently.
struct Unary {
    static constexpr const char *name = "Unary";
    enum Input { Src };
    using Kind = UnaryKind;

    Kind kind = Kind::Negate;
    float a = 0.f, b = 0.f;

    bool gives_booleans() const { return kind >= Kind::IsNan; }
};

Status infer(const Unary &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
