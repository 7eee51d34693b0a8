// The part of onnx.proto that inference needs.
#pragma once

#include "src/import/lowering/Builder.h"

#include <set>

namespace armature::importer::onnx {

using namespace lowering;
using arm_compute::graph::ModelPort;

/// A name from the file, for a message.
std::string in_quotes(const std::string &name);

/// A TensorProto.DataType.
struct ElementType {
    const char *name = "undefined";
    DataType type = DataType::UNKNOWN; ///< UNKNOWN if it is not supported.
    bool is_boolean = false;

    static ElementType of(int64_t code);
};

struct Tensor {
    std::string name;
    ElementType element;
    Shape shape;
    /// The elements are in a file if they could be used as they lie, and otherwise in `decoded`.
    const MappedFile *file = nullptr;
    const uint8_t *stored = nullptr;
    std::vector<uint8_t> decoded;

    const uint8_t *data() const { return stored ? stored : decoded.data(); }
    Value value(Builder &builder) const;
};

struct Graph;

/// A single number, text, tensor or graph is a list of one.
struct Attribute {
    Integers integers;
    std::vector<double> reals;
    std::vector<std::string> texts;
    std::vector<Tensor> tensors;
    std::vector<Graph> graphs;
};

struct Node {
    std::string type; ///< Outside the default domain, "domain.type".
    std::string name;
    std::vector<std::string> inputs, outputs; ///< An absent one is empty.
    std::vector<std::pair<std::string, Attribute>> attributes;

    /// Such as `Conv node "first"`.
    std::string title() const;
};

struct Graph {
    std::vector<Node> nodes;
    std::vector<Tensor> initializers;
    std::vector<ModelPort> inputs, outputs;
};

struct Document {
    Graph graph;
    int64_t opset = 1; ///< Of the default domain.
    std::set<std::string> unsupported_types;
    std::vector<std::shared_ptr<const MappedFile>> mappings;
};

/// Checks the encoding, the limits and the tensors' sizes, and maps any external data.
Document parse_document(const std::string &path, std::shared_ptr<const MappedFile> file);

/// Puts each node after those that it reads. Refuses a cycle, and a tensor that is given twice or never.
void sort_nodes(Graph &graph);

} // namespace armature::importer::onnx
