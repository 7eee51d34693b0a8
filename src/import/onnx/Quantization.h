// Every operator is first lowered in floats. If its operands were dequantized and its result is quantized, it is then
// lowered again in 8 bits, and the float nodes are dead unless something else reads them.
#pragma once

#include "src/import/onnx/Call.h"

namespace armature::importer::onnx {

/// Both broadcast to the tensor. The zero point may be absent.
struct Scaling {
    Value scale, zero_point;
};

/// The result remembers `x`, for `quantize_result`.
Value dequantize_operand(const Value &x, const Scaling &scaling, DataType type);
/// To plain integers of `type`. `producer` is the call that gave `x`, or null.
Value quantize_result(const Value &x, const Call *producer, const Scaling &scaling, DataType type);

} // namespace armature::importer::onnx
