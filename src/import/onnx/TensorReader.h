#pragma once

#include "src/import/onnx/Schema.h"

#include <filesystem>
#include <string_view>

namespace armature::importer::onnx {

/// Reads the TensorProtos of one file, whose external data must be in that file's folder or below it.
class TensorReader {
public:
    TensorReader(const std::string &path, std::shared_ptr<const MappedFile> file);

    std::string_view contents() const;
    /// A tensor of an unsupported type gets no elements.
    Tensor read(std::string_view message);

    /// The file, and then those with external data.
    std::vector<std::shared_ptr<const MappedFile>> mappings;

private:
    using Entries = std::map<std::string, std::string>;

    void find_external(const Entries &entries, size_t bytes, Tensor &tensor);
    const MappedFile &open_external(const std::string &location);

    std::filesystem::path path_;
    std::map<std::filesystem::path, const MappedFile *> opened_;
};

} // namespace armature::importer::onnx
