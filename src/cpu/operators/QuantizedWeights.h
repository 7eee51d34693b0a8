// Fully connected and matmul with an F32 input and 8-bit or 4-bit weights.
#pragma once

#include "src/core/ops/QuantizedWeights.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

Status make_with_quantized_weights(const ops::FullyConnected &op, const ops::Inputs &inputs, OperatorPtr &result);
Status make_with_quantized_weights(const ops::MatMul &op, const ops::Inputs &inputs, OperatorPtr &result);

} // namespace arm_compute::cpu
