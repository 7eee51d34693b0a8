// The operators that are supported. docs/tflite.md lists them, which a test checks.
#pragma once

#include "src/import/tflite/Call.h"

namespace armature::importer::tflite {

enum class Complex {
    Refused,
    ByParts, ///< The lowering is called for the real part, and again for the imaginary one.
    Handled,
};

struct Lowering {
    void (*lower)(const Call &call) = nullptr;
    Complex complex = Complex::Refused;
    /// Names a form of the operator that is not supported, or gives null.
    const char *(*unsupported_form)(const Operator &op) = nullptr;
};

/// By `Operator::type`.
using Lowerings = std::map<std::string, Lowering>;

Lowerings control_lowerings();
Lowerings detection_lowerings();
Lowerings element_lowerings();
Lowerings index_lowerings();
Lowerings layer_lowerings();
Lowerings recurrent_lowerings();
Lowerings reduction_lowerings();
Lowerings shape_lowerings();
Lowerings spectrum_lowerings();

/// Null if the type is not supported.
const Lowering *find_lowering(const std::string &type);

} // namespace armature::importer::tflite
