#include "src/graph/Views.h"

#include "src/graph/Placement.h"

#include <optional>
#include <set>

namespace arm_compute::graph {
namespace {

bool same_encoding(const TensorInfo &a, const TensorInfo &b)
{
    return a.data_type() == b.data_type() && a.quantization_info() == b.quantization_info();
}

/// Where the slice starts, if it is one run of its input's bytes.
std::optional<size_t> start_of_run(const ops::Slice &slice, const TensorInfo &input)
{
    size_t start = 0, stride = input.element_size();
    bool is_cut = false;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const size_t size = input.dimension(d);
        const ops::Slice::Range range = d < slice.ranges.size() ? slice.ranges[d] : ops::Slice::Range{0, size, 1};
        if (range.count > 1 && (is_cut || range.step != 1)) return {};
        is_cut = is_cut || range.count < size;
        start += range.start * stride;
        stride *= size;
    }
    return start;
}

std::optional<size_t> start_in_input(const Network &network, const Node &node)
{
    const auto *slice = node.as<ops::Slice>();
    if (!(slice || node.as<ops::Reshape>()) || !node.fused.empty() || network.is_constant(node.inputs[0])) return {};
    if (!slice) return 0;
    const TensorInfo &input = network[node.inputs[0]].info;
    const std::optional<size_t> start = start_of_run(*slice, input);
    return start && *start % arena_alignment == 0 && same_encoding(input, node.info) ? start : std::nullopt;
}

} // namespace

bool is_alias(const Network &network, const Node &node)
{
    return start_in_input(network, node).has_value();
}

Views::Views(const Network &network, bool slices_and_joins) : is_view_(network.size())
{
    for (NodeID id = 0; id < network.size(); ++id) within_.push_back({id, 0});
    for (NodeID id = 0; id < network.size(); ++id) {
        const Node &node = network[id];
        if (!slices_and_joins && !node.as<ops::Reshape>()) continue;
        if (const std::optional<size_t> start = start_in_input(network, node)) {
            is_view_[id] = true;
            within_[id] = {node.inputs[0], *start};
        } else if (node.as<ops::Concatenate>() && node.fused.empty()) {
            is_view_[id] = try_join(network, id);
        }
    }
}

Views::Home Views::home(NodeID id) const
{
    size_t offset = 0;
    for (; within_[id].owner != id; id = within_[id].owner) offset += within_[id].offset;
    return {id, offset};
}

bool Views::try_join(const Network &network, NodeID id)
{
    const Node &join = network[id];
    for (size_t d = join.as<ops::Concatenate>()->axis + 1; d < MAX_DIMS; ++d)
        if (join.info.dimension(d) > 1) return false;

    // An input's owner moves in with it, so it must be no larger, and come only once.
    std::set<NodeID> owners;
    size_t offset = 0;
    for (const NodeID input : join.inputs) {
        const NodeID owner = home(input).owner;
        const TensorInfo &part = network[input].info;
        if (network[owner].kind != Node::Kind::Operator || network[owner].info.total_size() != part.total_size() ||
            !same_encoding(part, join.info) || offset % arena_alignment != 0 || !owners.insert(owner).second)
            return false;
        offset += part.total_size();
    }
    offset = 0;
    for (const NodeID input : join.inputs) {
        within_[home(input).owner] = {id, offset};
        offset += network[input].info.total_size();
    }
    return true;
}

} // namespace arm_compute::graph
