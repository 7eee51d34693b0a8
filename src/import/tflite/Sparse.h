#pragma once

#include "src/import/tflite/Schema.h"

namespace armature::importer::tflite {

/// The row-major bytes of a constant that is stored as compressed rows or blocks.
std::vector<uint8_t> densify(const Tensor &tensor);

} // namespace armature::importer::tflite
