// Layers that only move elements.
#include "arm_compute/graph/Utils.h"
#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {

NodeID ConcatLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Concat");
    // A lone branch is merely rejoined, even if it ends in an output.
    if (branches_.size() == 1 && &branches_[0].graph() == &stream.graph() && descriptor_.output_qinfo.empty())
        return branches_[0].tail_node();

    std::vector<NodeID> inputs;
    for (const SubStream &branch : branches_) {
        const NodeID tail = branch.tail_node();
        const bool is_output = &branch.graph() == &stream.graph() && tail < layer.network().size() &&
                               layer.network()[tail].kind == Node::Kind::Output;
        if (tail != EmptyNodeID && !is_output) inputs.push_back(layer.tail(branch));
    }
    if (inputs.empty()) layer.check(ops::refuse({"every branch is empty or ends in an OutputLayer"}));

    const DataLayout layout = layer.network()[inputs[0]].info.data_layout();
    layer.check(ops::require_image_layout("the first branch", layout));
    if (descriptor_.axis == DataLayoutDimension::DEPTH)
        layer.check(ops::refuse({"the axis is DEPTH, but must be CHANNEL, WIDTH, HEIGHT or BATCHES"}));
    return layer.add(ops::Concatenate{get_dimension_idx(layout, descriptor_.axis)}, inputs, descriptor_.output_qinfo);
}

NodeID FlattenLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Flatten");
    const TensorShape from = layer.input().tensor_shape();
    return layer.add(ops::Reshape{TensorShape(from[0] * from[1] * from[2], from[3], from[4], from[5])}, {layer.tail()});
}

PadLayer::PadLayer(PaddingList padding, PixelValue pad_value) : padding_(std::move(padding)), value_(pad_value) {}

NodeID PadLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Pad::name);
    return layer.add(ops::Pad{padding_, PaddingMode::CONSTANT, value_}, {layer.tail()});
}

PermuteLayer::PermuteLayer(PermutationVector perm, DataLayout layout) : order_(perm), layout_(layout) {}

NodeID PermuteLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Permute::name);
    const NodeID id = layer.add(ops::Permute{order_}, {layer.tail()});
    if (layout_ != DataLayout::UNKNOWN) layer.network()[id].info.set_data_layout(layout_);
    return id;
}

ReshapeLayer::ReshapeLayer(TensorShape shape) : shape_(shape) {}

NodeID ReshapeLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, ops::Reshape::name);
    return layer.add(ops::Reshape{shape_}, {layer.tail()});
}

} // namespace arm_compute::graph::frontend
