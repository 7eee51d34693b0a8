#include "src/import/onnx/Schema.h"

#include <unordered_map>

namespace armature::importer::onnx {
namespace {

constexpr size_t given_at_start = SIZE_MAX;

/// For each tensor, the index of the node that gives it.
std::unordered_map<std::string, size_t> producers_of(const Graph &graph)
{
    std::unordered_map<std::string, size_t> producers;
    const auto add = [&](const std::string &name, size_t node) {
        ARMATURE_CHECK(name.empty() || producers.emplace(name, node).second, "tensor ", in_quotes(name),
                       " is given twice");
    };
    for (const ModelPort &input : graph.inputs) add(input.name, given_at_start);
    for (const Tensor &initializer : graph.initializers) add(initializer.name, given_at_start);
    for (size_t i = 0; i < graph.nodes.size(); ++i)
        for (const std::string &output : graph.nodes[i].outputs) add(output, i);
    return producers;
}

/// Keeps the file's order wherever that is valid. `needs` has the nodes that each node reads.
void put_in_order(std::vector<Node> &nodes, std::vector<std::vector<size_t>> needs)
{
    enum class Mark { New, Waiting, Placed };
    std::vector<Mark> marks(nodes.size(), Mark::New);
    std::vector<Node> sorted;
    for (size_t first = 0; first < nodes.size(); ++first) {
        if (marks[first] == Mark::Placed) continue;
        for (std::vector<size_t> path{first}; !path.empty();) {
            const size_t last = path.back();
            marks[last] = needs[last].empty() ? Mark::Placed : Mark::Waiting;
            if (marks[last] == Mark::Placed) {
                sorted.push_back(std::move(nodes[last]));
                path.pop_back();
                continue;
            }
            const size_t next = needs[last].back();
            needs[last].pop_back();
            ARMATURE_CHECK(marks[next] != Mark::Waiting, "the graph has a cycle through ", nodes[next].title());
            if (marks[next] == Mark::New) path.push_back(next);
        }
    }
    nodes = std::move(sorted);
}

/// Returns the tensors that must come from an enclosing graph, each with something that reads it.
std::map<std::string, std::string> sort_nested(Graph &graph)
{
    const auto producers = producers_of(graph);
    std::map<std::string, std::string> outer;
    std::vector<std::vector<size_t>> needs(graph.nodes.size());
    for (size_t i = 0; i < graph.nodes.size(); ++i) {
        Node &node = graph.nodes[i];
        const auto read = [&](const std::string &name) {
            const auto producer = producers.find(name);
            if (producer == producers.end())
                outer.emplace(name, node.title());
            else if (producer->second != given_at_start)
                needs[i].push_back(producer->second);
        };
        for (const std::string &input : node.inputs)
            if (!input.empty()) read(input);
        for (auto &attribute : node.attributes)
            for (Graph &body : attribute.second.graphs)
                for (const auto &captured : sort_nested(body)) read(captured.first);
    }
    for (const ModelPort &output : graph.outputs)
        if (producers.count(output.name) == 0) outer.emplace(output.name, "an output");
    put_in_order(graph.nodes, std::move(needs));
    return outer;
}

} // namespace

void sort_nodes(Graph &graph)
{
    const std::map<std::string, std::string> missing = sort_nested(graph);
    ARMATURE_CHECK(missing.empty(), missing.begin()->second, " reads tensor ", in_quotes(missing.begin()->first),
                   ", which nothing gives");
}

} // namespace armature::importer::onnx
