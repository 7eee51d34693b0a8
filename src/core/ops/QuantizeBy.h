#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

// These take their quantization from tensors, which broadcast: so it may vary along any axes, and from run to run.
// Levels are plain integers, and a quantized type counts as the integer that holds it. The scale is F32, F16 or
// BFLOAT16. The zero point is optional, and of any integer type that S32 can hold.

/// round(src / scale) + zero_point, with ties to even, saturated.
struct QuantizeBy {
    static constexpr const char *name = "QuantizeBy";
    enum Input { Src /* F32, F16, BFLOAT16 or S32 */, Scale, ZeroPoint };

    DataType type = DataType::U8; ///< Of 8 or 16 bits.
};

/// (src - zero_point) * scale.
struct DequantizeBy {
    static constexpr const char *name = "DequantizeBy";
    enum Input { Src /* 8 or 16 bits, or S32 */, Scale, ZeroPoint };

    DataType type = DataType::F32; ///< F32, F16 or BFLOAT16.
};

Status infer(const QuantizeBy &op, const Inputs &inputs, TensorInfo &output);
Status infer(const DequantizeBy &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
