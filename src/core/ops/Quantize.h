#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Gives each element the nearest level of the output's quantization. The input may be quantized too.
struct Quantize {
    static constexpr const char *name = "Quantize";
    enum Input { Src };

    DataType type = DataType::QASYMM8;
};

/// Gives the real value of each element. Scales for each channel follow the input's layout.
struct Dequantize {
    static constexpr const char *name = "Dequantize";
    enum Input { Src };

    DataType type = DataType::F32;
};

Status infer(const Quantize &op, const Inputs &inputs, TensorInfo &output);
Status infer(const Dequantize &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
