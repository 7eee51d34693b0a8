#include "src/graph/Work.h"

namespace arm_compute::graph {

uint64_t multiply_adds(const Network &network, const Node &node)
{
    const ops::Inputs inputs = network.infos_of(node.inputs);
    const uint64_t results = node.info.tensor_shape().total_size();
    if (const auto *op = node.as<ops::MatMul>()) return results * shape_of(*op, inputs).depth;
    if (const auto *op = node.as<ops::FullyConnected>()) return results * shape_of(*op, inputs).depth;

    // Each weight is used once at each position.
    const auto positions = [](const ITensorInfo &image) {
        return image.tensor_shape().total_size() /
               ops::ImageShape::of(image.tensor_shape(), image.data_layout()).channels;
    };
    if (node.as<ops::Convolution>() || node.as<ops::DepthwiseConvolution>())
        return uint64_t(positions(node.info)) * inputs[1]->tensor_shape().total_size();
    return 0;
}

} // namespace arm_compute::graph
