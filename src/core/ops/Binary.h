#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Combines two tensors of one type element by element, in the ways that `Arithmetic` does not. Either may broadcast
/// in any dimension. A quantized element counts as its real value, and each tensor has its own quantization.
struct Binary {
    static constexpr const char *name = "Binary";
    enum Input { Left, Right };
    enum class Kind {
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

    Kind kind = Kind::Pow;

    bool gives_booleans() const { return kind >= Kind::And; }
};

Status infer(const Binary &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
