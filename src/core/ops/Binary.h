#pragma once

#include "src/core/ops/Inputs.h"
#include "src/core/ops/Kinds.h"

namespace arm_compute::ops {

/// Combines two tensors of one type element by element, in the ways that `Arithmetic` does not. Either may broadcast
/// in any dimension. An 8-bit quantized element counts as its real value, and each tensor has its own quantization.
struct Binary {
    static constexpr const char *name = "Binary";
    enum Input { Left, Right };
    using Kind = BinaryKind;

    Kind kind = Kind::Pow;
    bool gives_masks = false; ///< A comparison's true is 255, as the Compute Library has it, and not 1.

    bool gives_booleans() const { return kind >= Kind::And; }
};

Status infer(const Binary &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
