#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Applies to each element a function that is not an `Activation`, or that `Activation` has for fewer types.
/// A quantized element counts as its real value, and the output may be quantized differently.
struct Unary {
    static constexpr const char *name = "Unary";
    enum Input { Src };
    enum class Kind {
        // For any number.
        Negate,
        Abs,
        Sign,

        // For floats, F64 included, and quantized types.
        Round, ///< Ties to even.
        Floor,
        Ceil,
        Sqrt,
        Rsqrt,
        Reciprocal,
        Exp,
        Log,

        // The same, but not F64.
        Erf,
        Sin,
        Cos,
        Tan,
        Asin,
        Acos,
        Atan,
        Sinh,
        Cosh,
        Asinh,
        Acosh,
        Atanh,
        HardSigmoid,     ///< min(1, max(0, a * x + b))
        Selu,            ///< b * (x > 0 ? x : a * (exp(x) - 1))
        Celu,            ///< x > 0 ? x : a * (exp(x / a) - 1)
        ThresholdedRelu, ///< x > a ? x : 0
        Shrink,          ///< x < -a ? x + b : x > a ? x - b : 0
        Softsign,        ///< x / (1 + |x|)
        Mish,            ///< x * tanh(log(1 + exp(x)))
        GeluTanh,        ///< x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2

        BitNot, ///< For integers.

        // These give booleans: U8, 1 for true and 0 for false.
        IsNan,   ///< For floats.
        IsInf,   ///< For floats, of either sign. To find one sign, compare with that infinity.
        IsZero,  ///< For any number. Of a boolean, the logical not.
        NonZero, ///< For any number: the cast to a boolean.
    };

    Kind kind = Kind::Negate;
    float a = 0.f, b = 0.f;

    bool gives_booleans() const { return kind >= Kind::IsNan; }
};

Status infer(const Unary &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
