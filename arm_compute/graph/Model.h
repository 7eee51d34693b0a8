#pragma once

#include "arm_compute/core/CoreTypes.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

// Readers of trained models. They throw std::runtime_error, naming the file and the fault.
namespace arm_compute {
namespace graph {

/** A tensor inside a model file: dense, row-major, little-endian and possibly unaligned. */
struct StoredTensor {
    DataType data_type;
    std::vector<size_t> shape; ///< Slowest dimension first, the reverse of a TensorShape.
    const uint8_t *data;       ///< Valid while the file, or a copy of it, lives.
};

/** A memory-mapped safetensors file. Copies share the mapping. */
class SafetensorsFile {
public:
    explicit SafetensorsFile(const std::string &path);

    /** In alphabetical order. */
    std::vector<std::string> names() const;
    /** Throws if there is no such tensor, or if its type has no DataType. */
    StoredTensor tensor(const std::string &name) const;

private:
    struct Contents;
    std::shared_ptr<const Contents> contents_;
};

/** The names of the classes, by index, from the `id2label` of a Hugging Face config.json. */
std::vector<std::string> read_class_labels(const std::string &config_path);

} // namespace graph
} // namespace arm_compute
