// What `Unary` and `Binary` can compute. Kernels are listed by these too, so this header stays light.
#pragma once

namespace arm_compute::ops {

enum class UnaryKind {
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

enum class BinaryKind {
    // For any number. Integers wrap around, and an integer divided by 0 has quotient and remainder 0.
    Pow,      ///< With an integer exponent below 0, the fraction is dropped.
    FloorDiv, ///< floor(left / right)
    FloorMod, ///< The remainder with the sign of `right`, as Python's %.
    TruncMod, ///< The remainder with the sign of `left`, as C's % and fmod.

    Atan2, ///< The angle of the point (right, left). For floats but F64, and quantized types.

    // For integers. A shift by a negative amount, or by the width or more, moves every bit out.
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight, ///< Keeps the sign of a signed type.

    // The rest give booleans: U8, 1 for true and 0 for false. These three take U8, where all but 0 is true.
    And,
    Or,
    Xor,

    // For any number. With a NaN, only NotEqual holds.
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
};

} // namespace arm_compute::ops
