#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

// What the importers need from JSON, as plain values, so that only one file pays for compiling the parser.
namespace armature::importer {

struct SafetensorsEntry {
    std::string dtype;
    std::vector<size_t> shape;
    size_t begin = 0;
    size_t end = 0;
};

/** `path` is for messages. */
std::map<std::string, SafetensorsEntry> parse_safetensors_header(const std::string &path, const uint8_t *text,
                                                                 size_t size);
std::map<std::string, std::string> parse_id2label(const std::string &path, const uint8_t *text, size_t size);

} // namespace armature::importer
