#include "src/import/onnx/TensorReader.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/import/onnx/Fields.h"

#include <algorithm>
#include <charconv>

namespace armature::importer::onnx {
namespace {

namespace fs = std::filesystem;

enum TensorField {
    Dims = 1,
    DataTypeCode = 2,
    Segment = 3,
    FloatData = 4,
    Int32Data = 5,
    Int64Data = 7,
    TensorName = 8,
    RawData = 9,
    DoubleData = 10,
    Uint64Data = 11,
    ExternalData = 13,
    DataLocation = 14
};

/// The list that holds elements of this type, when they are not raw.
TensorField list_for(DataType type)
{
    switch (type) {
    case DataType::F32: return FloatData;
    case DataType::F64: return DoubleData;
    case DataType::S64: return Int64Data;
    case DataType::U32:
    case DataType::U64: return Uint64Data;
    default: return Int32Data;
    }
}

/// Finds the elements within the message, and returns how many bytes there are.
size_t find_elements(std::string_view message, size_t wanted, Tensor &tensor)
{
    const size_t size = arm_compute::data_size_from_type(tensor.element.type);
    const TensorField list = list_for(tensor.element.type);
    size_t found = 0;
    const auto append = [&](const void *data, size_t bytes) {
        const auto *first = static_cast<const uint8_t *>(data);
        if ((found += bytes) <= wanted) tensor.decoded.insert(tensor.decoded.end(), first, first + bytes);
    };
    for_each_field(message, [&](const Field &field) {
        if (field.number != RawData && field.number != list) return;
        if (field.number != RawData && list != FloatData && list != DoubleData)
            return field.for_each_integer([&](int64_t number) { append(&number, size); });
        const std::string_view bytes = field.number == RawData ? field.bytes() : field.floats(size);
        if (bytes.size() != wanted) return append(bytes.data(), bytes.size());
        tensor.stored = reinterpret_cast<const uint8_t *>(bytes.data()), found += wanted;
    });
    return found;
}

bool is_below(const fs::path &path, const fs::path &folder)
{
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

} // namespace

ElementType ElementType::of(int64_t code)
{
    constexpr ElementType types[] = {{"undefined"},
                                     {"float", DataType::F32},
                                     {"uint8", DataType::U8},
                                     {"int8", DataType::S8},
                                     {"uint16", DataType::U16},
                                     {"int16", DataType::S16},
                                     {"int32", DataType::S32},
                                     {"int64", DataType::S64},
                                     {"string"},
                                     {"bool", DataType::U8, true},
                                     {"float16", DataType::F16},
                                     {"double", DataType::F64},
                                     {"uint32", DataType::U32},
                                     {"uint64", DataType::U64},
                                     {"complex64"},
                                     {"complex128"},
                                     {"bfloat16"},
                                     {"float8e4m3fn"},
                                     {"float8e4m3fnuz"},
                                     {"float8e5m2"},
                                     {"float8e5m2fnuz"},
                                     {"uint4"},
                                     {"int4"},
                                     {"float4e2m1"},
                                     {"float8e8m0"},
                                     {"uint2"},
                                     {"int2"},
                                     {"float6e2m3"},
                                     {"float6e3m2"}};
    return uint64_t(code) < std::size(types) ? types[code] : ElementType{"unknown"};
}

Value Tensor::value(Builder &builder) const
{
    Value result = builder.stored(data(), stored ? file : nullptr, element.type, shape);
    result.is_boolean = element.is_boolean;
    return result;
}

TensorReader::TensorReader(const std::string &path, std::shared_ptr<const MappedFile> file)
    : mappings{std::move(file)}, path_(fs::absolute(path))
{
}

std::string_view TensorReader::contents() const
{
    return {reinterpret_cast<const char *>(mappings[0]->data()), mappings[0]->size()};
}

Tensor TensorReader::read(std::string_view message)
{
    Tensor tensor;
    tensor.file = mappings[0].get();
    Integers sizes;
    Entries entries;
    size_t rank = 0;
    bool is_external = false, is_segment = false;
    for_each_field(message, [&](const Field &field) {
        if (field.number == Dims)
            field.for_each_integer([&](int64_t size) {
                if (++rank <= limits::rank) sizes.push_back(size);
            });
        if (field.number == DataTypeCode) tensor.element = ElementType::of(field.integer());
        if (field.number == Segment) is_segment = true;
        if (field.number == TensorName) tensor.name = field.text();
        if (field.number == DataLocation) is_external = field.integer() == 1;
        if (field.number != ExternalData) return;
        std::string key, value;
        for_each_field(field.bytes(), [&](const Field &part) {
            if (part.number <= 2) (part.number == 1 ? key : value) = part.text();
        });
        entries[key] = value;
    });
    if (tensor.element.type == DataType::UNKNOWN) return tensor;

    try {
        ARMATURE_CHECK(rank <= limits::rank, "it has ", rank, " dimensions, but the limit is ", limits::rank);
        ARMATURE_CHECK(!is_segment, "it is stored in segments, which is not supported");
        tensor.shape = to_shape(sizes, "a size");
        const size_t wanted = checked_bytes(tensor.shape, tensor.element.type);
        if (is_external && wanted > 0) find_external(entries, wanted, tensor);
        const size_t found = is_external ? wanted : find_elements(message, wanted, tensor);
        ARMATURE_CHECK(found == wanted, "it holds ", found, " bytes, but shape ", text(tensor.shape), " of ",
                       tensor.element.name, " needs ", wanted);
    } catch (const std::runtime_error &error) {
        fail({"tensor ", in_quotes(tensor.name), ": ", error.what()});
    }
    return tensor;
}

void TensorReader::find_external(const Entries &entries, size_t bytes, Tensor &tensor)
{
    const auto number = [&](const char *key, uint64_t value) {
        const auto entry = entries.find(key);
        if (entry == entries.end()) return value;
        const char *first = entry->second.data(), *last = first + entry->second.size();
        const auto [end, error] = std::from_chars(first, last, value);
        ARMATURE_CHECK(error == std::errc() && end == last, "the ", key, " of its external data is ",
                       in_quotes(entry->second), ", which is not a number of bytes");
        return value;
    };
    ARMATURE_CHECK(entries.count("location") != 0, "its external data has no location");
    const std::string &location = entries.at("location");
    const uint64_t offset = number("offset", 0), length = number("length", bytes);
    ARMATURE_CHECK(length == bytes, "its external data has ", length, " bytes, but its shape needs ", bytes);
    const MappedFile &file = open_external(location);
    ARMATURE_CHECK(offset <= file.size() && bytes <= file.size() - offset, "its ", bytes, " bytes at offset ", offset,
                   " run past the end of ", in_quotes(location), ", which has ", file.size());
    tensor.file = &file, tensor.stored = file.data() + offset;
}

const MappedFile &TensorReader::open_external(const std::string &location)
{
    const fs::path relative = fs::path(location).lexically_normal(), folder = path_.parent_path();
    const auto require_inside = [&](bool is_inside) {
        ARMATURE_CHECK(is_inside, "its external data, ", in_quotes(location), ", is outside the model's folder");
    };
    require_inside(!relative.empty() && relative.is_relative() && *relative.begin() != ".." &&
                   location.find('\0') == std::string::npos);
    const MappedFile *&file = opened_[relative];
    if (file) return *file;

    std::error_code error;
    const fs::path target = fs::canonical(folder / relative, error);
    ARMATURE_CHECK(!error, "its external data, ", in_quotes(location), ", cannot be opened: ", error.message());
    // In a Hugging Face cache the model and its data are both links into another folder.
    require_inside(is_below(target, fs::canonical(folder)) || is_below(target, fs::canonical(path_).parent_path()));
    file = mappings.emplace_back(std::make_shared<const MappedFile>(target.string())).get();
    ARMATURE_CHECK(file->size() <= limits::file_bytes, in_quotes(location), " is larger than the limit of ",
                   limits::file_bytes >> 30, " GiB");
    return *file;
}

} // namespace armature::importer::onnx

arm_compute::graph::TensorData arm_compute::graph::read_onnx_tensor(const std::string &path)
{
    using namespace armature::importer;
    onnx::TensorReader reader(path, std::make_shared<const MappedFile>(path));
    try {
        const onnx::Tensor tensor = reader.read(reader.contents());
        const onnx::ElementType &element = tensor.element;
        ARMATURE_CHECK(element.type != DataType::UNKNOWN, "not an ONNX tensor of a supported type: its type is ",
                       element.name);
        const uint8_t *end = tensor.data() + lowering::checked_bytes(tensor.shape, element.type);
        return {element.type, element.is_boolean, tensor.shape, {tensor.data(), end}};
    } catch (const std::runtime_error &error) {
        refuse(path, error.what());
    }
}
