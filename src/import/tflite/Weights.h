#pragma once

#include "src/import/tflite/Call.h"

namespace armature::importer::tflite {

/// The operands of a product, in the form that will be multiplied.
struct Factors {
    Value x, weights, bias;
    QuantizationInfo levels;
};

struct FactorInputs {
    size_t x, weights, bias;
};

/// 8-bit operands stay as they are, and any other mixture becomes F32. `filter_axis` is the weights' axis of outputs.
/// With `keeps_int8_weights`, an F32 input is left to meet 8-bit weights.
Factors factors_of(const Call &call, FactorInputs inputs, size_t filter_axis, bool keeps_int8_weights = false);

/// In F32, for an operator that computes in floats.
Value real_weights(const Call &call, size_t input);

} // namespace armature::importer::tflite
