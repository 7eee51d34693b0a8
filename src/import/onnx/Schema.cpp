// Each `case` is a field number of onnx.proto.
#include "src/import/onnx/Schema.h"

#include "src/import/onnx/Fields.h"
#include "src/import/onnx/TensorReader.h"

#include <cstring>

namespace armature::importer::onnx {
namespace {

constexpr size_t deepest_graph = 32, most_attributes = 64;

bool is_default_domain(const std::string &domain)
{
    return domain.empty() || domain == "ai.onnx";
}

void append_dimension(std::string_view message, ModelPort &port)
{
    ARMATURE_CHECK(port.shape.size() < limits::rank, "an input or output has more dimensions than the limit of ",
                   limits::rank);
    port.shape.push_back(-1), port.dimension_names.emplace_back();
    for_each_field(message, [&](const Field &field) {
        if (field.number == 1) port.shape.back() = std::max<int64_t>(field.integer(), -1);
        if (field.number == 2) port.dimension_names.back() = field.text();
    });
}

ElementType read_tensor_type(std::string_view message, ModelPort &port)
{
    ElementType element;
    for_each_field(message, [&](const Field &field) {
        if (field.number == 1) element = ElementType::of(field.integer());
        if (field.number != 2) return;
        port.has_shape = true;
        for_each_field(field.bytes(), [&](const Field &dimension) {
            if (dimension.number == 1) append_dimension(dimension.bytes(), port);
        });
    });
    return element;
}

class DocumentParser {
public:
    DocumentParser(const std::string &path, std::shared_ptr<const MappedFile> file) : tensors_(path, std::move(file)) {}

    Document parse()
    {
        bool has_graph = false, has_opset = false;
        int64_t ir_version = 0;
        for_each_field(tensors_.contents(), [&](const Field &field) {
            switch (field.number) {
            case 1: ir_version = field.integer(); break;
            case 7: document_.graph = graph(field.bytes(), 0), has_graph = true; break;
            case 8: read_opset(field.bytes()), has_opset = true; break;
            default: break;
            }
        });
        // Fields are written in order, so this is what a file lacks that was cut between two of them.
        ARMATURE_CHECK(has_graph && (has_opset || ir_version < 3), "truncated, or not an ONNX model: it has no ",
                       has_graph ? "opset" : "graph");
        document_.mappings = tensors_.mappings;
        return std::move(document_);
    }

private:
    void read_opset(std::string_view message)
    {
        std::string domain;
        int64_t version = 0;
        for_each_field(message, [&](const Field &field) {
            if (field.number == 1) domain = field.text();
            if (field.number == 2) version = field.integer();
        });
        if (is_default_domain(domain)) document_.opset = version;
    }

    void count_tensor()
    {
        ARMATURE_CHECK(++tensor_count_ <= limits::tensors, "it has more tensors than the limit of ", limits::tensors);
    }

    void note_type(const ElementType &element)
    {
        if (element.type == DataType::UNKNOWN) document_.unsupported_types.insert(element.name);
    }

    Tensor tensor(std::string_view message)
    {
        count_tensor();
        Tensor result = tensors_.read(message);
        note_type(result.element);
        return result;
    }

    /// Only the model's own ports need a type.
    ModelPort port(std::string_view message, size_t depth)
    {
        count_tensor();
        ModelPort result;
        result.has_shape = false;
        ElementType element;
        for_each_field(message, [&](const Field &field) {
            if (field.number == 1) result.name = field.text();
            if (field.number != 2) return;
            for_each_field(field.bytes(), [&](const Field &kind) {
                switch (kind.number) {
                case 1: element = read_tensor_type(kind.bytes(), result); break;
                case 4: element = {"sequence"}; break;
                case 5: element = {"map"}; break;
                case 8: element = {"sparse tensor"}; break;
                case 9: element = {"optional"}; break;
                default: break;
                }
            });
        });
        if (depth == 0) note_type(element);
        result.data_type = element.type, result.is_boolean = element.is_boolean;
        return result;
    }

    std::pair<std::string, Attribute> attribute(std::string_view message, size_t depth)
    {
        std::string name;
        Attribute result;
        for_each_field(message, [&](const Field &field) {
            switch (field.number) {
            case 1: name = field.text(); break;
            case 2:
            case 7:
                for (auto bytes = field.floats(sizeof(float)); !bytes.empty(); bytes.remove_prefix(sizeof(float))) {
                    float number = 0;
                    std::memcpy(&number, bytes.data(), sizeof number);
                    result.reals.push_back(number);
                }
                break;
            case 3:
            case 8: field.for_each_integer([&](int64_t number) { result.integers.push_back(number); }); break;
            case 4:
            case 9: result.texts.push_back(field.text()); break;
            case 5: result.tensors.push_back(tensor(field.bytes())); break;
            case 6: count_tensor(), result.graphs.push_back(graph(field.bytes(), depth + 1)); break;
            case 22: note_type({"sparse tensor"}); break;
            default: break;
            }
        });
        return {std::move(name), std::move(result)};
    }

    Node node(std::string_view message, size_t depth)
    {
        ARMATURE_CHECK(++node_count_ <= limits::operators, "it has more operators than the limit of ",
                       limits::operators);
        Node result;
        std::string domain;
        for_each_field(message, [&](const Field &field) {
            switch (field.number) {
            case 1: result.inputs.push_back(field.text()); break;
            case 2: count_tensor(), result.outputs.push_back(field.text()); break;
            case 3: result.name = field.text(); break;
            case 4: result.type = field.text(); break;
            case 5: result.attributes.push_back(attribute(field.bytes(), depth)); break;
            case 7: domain = field.text(); break;
            default: break;
            }
            ARMATURE_CHECK(result.attributes.size() <= most_attributes && result.inputs.size() <= limits::tensors,
                           "a node is past the limit of ", most_attributes, " attributes or ", limits::tensors,
                           " inputs");
        });
        if (!is_default_domain(domain)) result.type = domain + "." + result.type;
        if (result.name.empty() && !result.outputs.empty()) result.name = result.outputs[0];
        return result;
    }

    Graph graph(std::string_view message, size_t depth)
    {
        ARMATURE_CHECK(depth <= deepest_graph, "its graphs nest deeper than the limit of ", deepest_graph);
        Graph result;
        for_each_field(message, [&](const Field &field) {
            switch (field.number) {
            case 1: result.nodes.push_back(node(field.bytes(), depth)); break;
            case 5: result.initializers.push_back(tensor(field.bytes())); break;
            case 11: result.inputs.push_back(port(field.bytes(), depth)); break;
            case 12: result.outputs.push_back(port(field.bytes(), depth)); break;
            case 15: note_type({"sparse tensor"}); break;
            default: break;
            }
        });

        // Old files list their weights among the inputs.
        std::set<std::string_view> constants;
        for (const Tensor &initializer : result.initializers) constants.insert(initializer.name);
        const auto is_constant = [&](const ModelPort &input) { return constants.count(input.name) != 0; };
        result.inputs.erase(std::remove_if(result.inputs.begin(), result.inputs.end(), is_constant),
                            result.inputs.end());
        return result;
    }

    TensorReader tensors_;
    Document document_;
    size_t node_count_ = 0, tensor_count_ = 0;
};

} // namespace

std::string in_quotes(const std::string &name)
{
    constexpr size_t longest = 200;
    std::string shown = name.substr(0, longest);
    std::replace(shown.begin(), shown.end(), '\0', '?');
    return '"' + shown + (name.size() > longest ? "...\"" : "\"");
}

std::string Node::title() const
{
    return type + " node " + in_quotes(name);
}

Document parse_document(const std::string &path, std::shared_ptr<const MappedFile> file)
{
    return DocumentParser(path, std::move(file)).parse();
}

} // namespace armature::importer::onnx
