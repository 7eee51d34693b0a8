#include "src/import/onnx/Call.h"

namespace armature::importer::onnx {

Scope::Scope(Builder &builder, int64_t opset, const Scope *outer) : builder_(builder), opset_(opset), outer_(outer) {}

void Scope::bind(const std::string &name, Value value, const Call *producer)
{
    bindings_[name] = {std::move(value), producer};
}

const Scope::Binding &Scope::find(const std::string &name) const
{
    const auto found = bindings_.find(name);
    if (found != bindings_.end()) return found->second;
    ARMATURE_CHECK(outer_, "nothing gives tensor ", in_quotes(name));
    return outer_->find(name);
}

void Scope::lower(const Node &node)
{
    builder_.name = node.name;
    Call &call = calls_.emplace_back(Call{builder_, *this, node, &all_operators().at(node.type), opset_, {}, {}});
    for (const std::string &input : node.inputs) call.inputs.push_back(input.empty() ? Value() : find(input).value);
    const Values results = call.lower();
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (!call.wants(i)) continue;
        ARMATURE_CHECK(i < results.size() && results[i], "it has no output ", i);
        bind(node.outputs[i], results[i], i == 0 ? &call : nullptr);
    }
}

Values Scope::lower(const Graph &graph)
{
    for (const Tensor &initializer : graph.initializers) {
        builder_.name = initializer.name;
        bind(initializer.name, initializer.value(builder_));
    }
    for (const Node &node : graph.nodes) {
        try {
            lower(node);
        } catch (const std::runtime_error &error) {
            fail({node.title(), ": ", error.what()});
        }
    }
    Values outputs;
    for (const ModelPort &output : graph.outputs) outputs.push_back(find(output.name).value);
    return outputs;
}

} // namespace armature::importer::onnx
