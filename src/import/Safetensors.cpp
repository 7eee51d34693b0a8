#include "arm_compute/graph/Model.h"

#include "src/import/JsonHeaders.h"
#include "src/import/MappedFile.h"

#include <algorithm>
#include <string_view>

// The format: a 64-bit little-endian length, that many bytes of JSON, then the tensors' bytes with no gaps.
namespace arm_compute::graph {
namespace {

using namespace armature::importer;
using Entries = std::map<std::string, SafetensorsEntry>;

constexpr size_t length_bytes = 8;

struct StoredType {
    std::string_view name;
    DataType type;
    size_t bytes;
};

constexpr StoredType stored_types[] = {
    {"F64", DataType::F64, 8}, {"F32", DataType::F32, 4}, {"F16", DataType::F16, 2}, {"BF16", DataType::BFLOAT16, 2},
    {"I64", DataType::S64, 8}, {"I32", DataType::S32, 4}, {"I16", DataType::S16, 2}, {"I8", DataType::S8, 1},
    {"U64", DataType::U64, 8}, {"U32", DataType::U32, 4}, {"U16", DataType::U16, 2}, {"U8", DataType::U8, 1},
};

const StoredType *find_type(const std::string &name)
{
    for (const StoredType &type : stored_types)
        if (type.name == name) return &type;
    return nullptr;
}

size_t header_length(const std::string &path, const MappedFile &file)
{
    if (file.size() <= length_bytes || file.data()[length_bytes] != '{') refuse(path, "not a safetensors file");
    uint64_t length = 0;
    for (size_t i = 0; i < length_bytes; ++i) length |= uint64_t{file.data()[i]} << (8 * i);
    if (length > file.size() - length_bytes) refuse(path, "the file is cut short inside its header");
    return static_cast<size_t>(length);
}

void check_size(const std::string &path, const std::string &name, const SafetensorsEntry &entry)
{
    const StoredType *type = find_type(entry.dtype);
    if (type == nullptr) return; // Refused only if it is asked for.
    size_t bytes = type->bytes;
    for (const size_t extent : entry.shape)
        if (__builtin_mul_overflow(bytes, extent, &bytes)) refuse(path, "the shape of " + name + " is too large");
    if (bytes != entry.end - entry.begin)
        refuse(path, "tensor " + name + " has " + std::to_string(entry.end - entry.begin) +
                         " bytes, but its shape and type need " + std::to_string(bytes));
}

void check_ranges(const std::string &path, const Entries &entries, size_t data_bytes)
{
    std::vector<std::pair<size_t, size_t>> ranges;
    for (const auto &[name, entry] : entries) ranges.emplace_back(entry.begin, entry.end);
    std::sort(ranges.begin(), ranges.end());
    size_t covered = 0;
    for (const auto &[begin, end] : ranges) {
        if (begin != covered)
            refuse(path, (begin < covered ? "tensors overlap at data byte " : "there is a gap before data byte ") +
                             std::to_string(begin));
        covered = end;
    }
    if (covered != data_bytes)
        refuse(path, std::string(covered > data_bytes ? "the file is cut short" : "the file is too long") +
                         ": it has " + std::to_string(data_bytes) + " bytes of data, and its header lists " +
                         std::to_string(covered));
}

} // namespace

struct SafetensorsFile::Contents {
    explicit Contents(const std::string &file_path) : path(file_path), file(file_path)
    {
        const size_t length = header_length(path, file);
        entries = parse_safetensors_header(path, file.data() + length_bytes, length);
        data = file.data() + length_bytes + length;
        for (const auto &[name, entry] : entries) check_size(path, name, entry);
        check_ranges(path, entries, file.size() - length_bytes - length);
    }

    std::string path;
    MappedFile file;
    Entries entries;
    const uint8_t *data = nullptr;
};

SafetensorsFile::SafetensorsFile(const std::string &path) : contents_(std::make_shared<Contents>(path)) {}

std::vector<std::string> SafetensorsFile::names() const
{
    std::vector<std::string> result;
    for (const auto &[name, entry] : contents_->entries) result.push_back(name);
    return result;
}

StoredTensor SafetensorsFile::tensor(const std::string &name) const
{
    const auto found = contents_->entries.find(name);
    if (found == contents_->entries.end()) refuse(contents_->path, "it has no tensor " + name);
    const SafetensorsEntry &entry = found->second;
    const StoredType *type = find_type(entry.dtype);
    if (type == nullptr) refuse(contents_->path, "tensor " + name + " has the unsupported type " + entry.dtype);
    return {type->type, entry.shape, contents_->data + entry.begin};
}

} // namespace arm_compute::graph
