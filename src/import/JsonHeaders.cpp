#include "src/import/JsonHeaders.h"

#include "src/import/MappedFile.h"

#ifdef ARMATURE_HAS_JSON
#include <nlohmann/json.hpp>
#endif

namespace armature::importer {

#ifdef ARMATURE_HAS_JSON
namespace {

using Json = nlohmann::json;

// The limit that the safetensors format sets for its header.
constexpr size_t max_json_bytes = 100'000'000;

Json parse_object(const std::string &path, const uint8_t *text, size_t size)
{
    if (size > max_json_bytes) refuse(path, "its JSON is longer than the limit of 100 MB");
    try {
        Json json = Json::parse(text, text + size);
        if (!json.is_object()) refuse(path, "its JSON is not an object");
        return json;
    } catch (const Json::exception &error) {
        refuse(path, std::string("not valid UTF-8 JSON: ") + error.what());
    }
}

bool read_sizes(const Json &entry, const char *key, std::vector<size_t> &sizes)
{
    const auto list = entry.find(key);
    if (list == entry.end() || !list->is_array()) return false;
    for (const Json &item : *list) {
        if (!item.is_number_unsigned() || item.get<size_t>() != item.get<uint64_t>()) return false;
        sizes.push_back(item.get<size_t>());
    }
    return true;
}

} // namespace

std::map<std::string, SafetensorsEntry> parse_safetensors_header(const std::string &path, const uint8_t *text,
                                                                 size_t size)
{
    const Json header = parse_object(path, text, size);
    std::map<std::string, SafetensorsEntry> entries;
    for (const auto &[name, json] : header.items()) {
        if (name == "__metadata__") continue;
        SafetensorsEntry &entry = entries[name];
        std::vector<size_t> offsets;
        const auto dtype = json.find("dtype");
        if (dtype == json.end() || !dtype->is_string()) refuse(path, "tensor " + name + " has no dtype");
        if (!read_sizes(json, "shape", entry.shape)) refuse(path, "the shape of " + name + " is not a list of sizes");
        if (!read_sizes(json, "data_offsets", offsets) || offsets.size() != 2 || offsets[0] > offsets[1])
            refuse(path, "the data_offsets of " + name + " are not a start and an end");
        entry.dtype = dtype->get<std::string>();
        entry.begin = offsets[0];
        entry.end = offsets[1];
    }
    return entries;
}

std::map<std::string, std::string> parse_id2label(const std::string &path, const uint8_t *text, size_t size)
{
    const Json config = parse_object(path, text, size);
    const auto table = config.find("id2label");
    if (table == config.end() || !table->is_object() || table->empty()) refuse(path, "it has no id2label table");
    std::map<std::string, std::string> labels;
    for (const auto &[id, label] : table->items()) {
        if (!label.is_string()) refuse(path, "the label of class " + id + " is not a string");
        labels[id] = label.get<std::string>();
    }
    return labels;
}
#else
constexpr const char *no_json = "this build cannot read JSON: install nlohmann-json3-dev and build again";

std::map<std::string, SafetensorsEntry> parse_safetensors_header(const std::string &path, const uint8_t *, size_t)
{
    refuse(path, no_json);
}

std::map<std::string, std::string> parse_id2label(const std::string &path, const uint8_t *, size_t)
{
    refuse(path, no_json);
}
#endif

} // namespace armature::importer
