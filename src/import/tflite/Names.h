// The format's names for its numbers.
#pragma once

#include <cstdint>
#include <string>

namespace armature::importer::tflite {

std::string builtin_name(int32_t code);
std::string tensor_type_name(int32_t code);

} // namespace armature::importer::tflite
