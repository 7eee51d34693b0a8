#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Combines two tensors element by element. Either may broadcast in any dimension.
/// Plain integers and F64 take no scale and no activation. Integer division drops the fraction, and by 0 gives 0.
struct Arithmetic {
    static constexpr const char *name = "Arithmetic";
    enum Input { Left, Right };
    enum class Kind { Add, Sub, Mul, Div, Max, Min, SquaredDiff, Prelu };

    Kind kind = Kind::Add;
    float scale = 1.f; ///< Multiplies the result of Mul.
    ActivationLayerInfo activation;
    ConvertPolicy policy = ConvertPolicy::WRAP; ///< For plain integers.
};

Status infer(const Arithmetic &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
