#include "src/graph/frontend/LayerBuilder.h"

#include "src/graph/GraphImpl.h"

namespace arm_compute::graph::frontend {

LayerBuilder::LayerBuilder(IStream &stream, const ILayer &layer, const char *operation)
    : stream_(stream), network_(stream.graph().impl().network()), name_(layer.name()), operation_(operation)
{
}

NodeID LayerBuilder::tail(const IStream &branch) const
{
    if (&branch.graph() != &stream_.graph())
        check(ops::refuse({"a branch belongs to another graph, \"", branch.graph().name(), "\""}));
    network_.operand(name_, operation_, branch.tail_node());
    return branch.tail_node();
}

std::vector<NodeID> LayerBuilder::tails(const std::vector<SubStream> &branches) const
{
    std::vector<NodeID> ids;
    for (const SubStream &branch : branches) {
        const NodeID id = branch.tail_node();
        const bool is_output =
            &branch.graph() == &stream_.graph() && id < network_.size() && network_[id].kind == Node::Kind::Output;
        if (id != EmptyNodeID && !is_output) ids.push_back(tail(branch));
    }
    if (ids.empty()) check(ops::refuse({"every branch is empty or ends in an OutputLayer"}));
    return ids;
}

ops::ImageShape LayerBuilder::image() const
{
    const TensorInfo info = input();
    check(ops::require_image_layout("src", info.data_layout()));
    return ops::ImageShape::of(info.tensor_shape(), info.data_layout());
}

NodeID LayerBuilder::constant(const char *role, const TensorInfo &info, ITensorAccessorUPtr accessor) const
{
    check(ops::require_tensor(role, &info));
    return network_.add_constant(name_ + "/" + role, info, std::move(accessor));
}

NodeID LayerBuilder::optional_constant(const char *role, const TensorInfo &info, ITensorAccessorUPtr accessor) const
{
    return accessor ? constant(role, info, std::move(accessor)) : EmptyNodeID;
}

NodeID LayerBuilder::add(ops::Description op, std::vector<NodeID> inputs, const QuantizationInfo &quantization) const
{
    return network_.add_operator(name_, std::move(op), std::move(inputs), quantization);
}

NodeID LayerBuilder::squeeze(NodeID source, unsigned axes) const
{
    if (axes == 0) return source;
    TensorShape shape(1U);
    for (size_t from = 0, to = 0; from < MAX_DIMS; ++from)
        if ((axes >> from & 1) == 0) shape.set(to++, network_[source].info.dimension(from));
    return add(ops::Reshape{shape}, {source});
}

} // namespace arm_compute::graph::frontend
