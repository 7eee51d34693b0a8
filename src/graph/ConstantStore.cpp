#include "src/graph/ConstantStore.h"

#include <cstring>

namespace arm_compute::graph {

ConstantStore::ConstantStore(const Network &network) : network_(network), tensors_(network.size())
{
    for (const auto &readers : network.readers()) readers_left_.push_back(readers.size());
}

void ConstantStore::load(NodeID id)
{
    if (tensors_[id] || readers_left_[id] == 0) return;
    const Node &node = network_[id];

    std::vector<std::shared_ptr<Tensor>> held;
    std::vector<const ITensor *> inputs;
    for (const NodeID input : node.inputs)
        inputs.push_back(input == EmptyNodeID ? nullptr : held.emplace_back(take(input)).get());

    auto tensor = std::make_shared<Tensor>();
    tensor->allocator()->init(node.info);
    tensor->allocator()->allocate();
    std::memset(tensor->buffer(), 0, node.info.total_size());
    if (node.accessor) node.accessor->access_tensor(*tensor);
    if (node.recipe) node.recipe(inputs, *tensor);
    tensors_[id] = std::move(tensor);
}

std::shared_ptr<Tensor> ConstantStore::take(NodeID id)
{
    load(id);
    if (--readers_left_[id] == 0) return std::move(tensors_[id]);
    return tensors_[id];
}

} // namespace arm_compute::graph
