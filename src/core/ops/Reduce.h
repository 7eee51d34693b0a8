#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Combines the elements along some dimensions, which get size 1. Integers wrap around, and their mean and L2 drop the
/// fraction. Sum, Mean, Max and Min take 8-bit quantized types too, and the output may be quantized differently.
struct Reduce {
    static constexpr const char *name = "Reduce";
    enum Input { Src };
    /// Any and All take and give booleans: U8, where all but 0 is true.
    enum class Kind { Sum, Mean, Max, Min, Product, L1, L2, SumSquares, Any, All };

    Kind kind = Kind::Sum;
    unsigned axes = 1; ///< Bit d stands for dimension d, counted from the fastest. With none, each element is alone.

    bool reduces(size_t dimension) const { return (axes >> dimension & 1) != 0; }
};

Status infer(const Reduce &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
