// The layers through which tensors enter and leave a graph.
#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {
namespace {

TensorInfo info_of(const TensorDescriptor &descriptor)
{
    TensorInfo info(descriptor.shape, 1, descriptor.data_type, descriptor.quant_info);
    info.set_data_layout(descriptor.layout);
    return info;
}

} // namespace

InputLayer::InputLayer(TensorDescriptor desc, ITensorAccessorUPtr accessor)
    : descriptor_(std::move(desc)), accessor_(std::move(accessor))
{
}

NodeID InputLayer::create_layer(IStream &stream)
{
    return LayerBuilder(stream, *this, "Input").network().add_input(name(), info_of(descriptor_), std::move(accessor_));
}

ConstantLayer::ConstantLayer(TensorDescriptor desc, ITensorAccessorUPtr accessor)
    : descriptor_(std::move(desc)), accessor_(std::move(accessor))
{
}

NodeID ConstantLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Constant");
    return layer.network().add_constant(name(), info_of(descriptor_), std::move(accessor_));
}

OutputLayer::OutputLayer(ITensorAccessorUPtr accessor, unsigned int connection_idx)
    : accessor_(std::move(accessor)), connection_(connection_idx)
{
}

NodeID OutputLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Output");
    const NodeID source = layer.network().result(name(), "Output", {layer.tail(), connection_}, "connection_idx");
    return layer.network().add_output(name(), source, std::move(accessor_));
}

} // namespace arm_compute::graph::frontend
