// Between a tensor as the file declares it and a value. Only 8-bit tensors with one scale become quantized values; any
// other is held as plain integers, and whoever needs its real numbers asks here.
#pragma once

#include "src/import/lowering/Operators.h"
#include "src/import/tflite/Schema.h"

namespace armature::importer::tflite {

using namespace lowering;

/// The type of the tensor's value.
DataType value_type(const Tensor &tensor);
/// Empty unless that is a quantized type.
QuantizationInfo value_levels(const Tensor &tensor);
/// The same bytes as plain integers.
Value plain(const Value &x);

Value stored_value(Builder &builder, const Tensor &tensor, const MappedFile &file);
/// The real numbers that `x`, which is the tensor's value or a part of it along other axes, stands for.
Value to_real(const Value &x, const Tensor &tensor);
/// Converts floats to the tensor's type. Integers keep their bytes, and must already be of its width and sign.
Value to_declared(const Value &x, const Tensor &tensor);

/// The tensor's scales, in a shape that broadcasts to it.
Value scales_of(Builder &builder, const Tensor &tensor);
/// Likewise, in its type; absent if all are 0.
Value zero_points_of(Builder &builder, const Tensor &tensor);

} // namespace armature::importer::tflite
