#include "src/graph/ConstantStore.h"

#include "src/graph/Fingerprint.h"

#include <algorithm>
#include <cstring>

namespace arm_compute::graph {

ConstantStore::ConstantStore(const Network &network)
    : network_(network), tensors_(network.size()), fingerprints_(network.size())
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

void ConstantStore::skip(NodeID id)
{
    if (--readers_left_[id] > 0) return;
    if (!tensors_[id])
        for (const NodeID input : network_[id].inputs)
            if (input != EmptyNodeID) skip(input);
    tensors_[id] = nullptr;
}

uint64_t ConstantStore::fingerprint(NodeID id)
{
    if (fingerprints_[id]) return *fingerprints_[id];
    const Node &node = network_[id];
    const auto is_gone = [&](NodeID input) {
        return input != EmptyNodeID && !fingerprints_[input] && readers_left_[input] == 0;
    };
    Fingerprint print;
    print.add(node.info.tensor_shape()).add_encoding(node.info);
    if (node.origin.empty() || std::any_of(node.inputs.begin(), node.inputs.end(), is_gone)) {
        load(id);
        print.add(tensors_[id]->buffer(), node.info.total_size());
    } else {
        print.add(node.origin);
        for (const NodeID input : node.inputs) print.add(input == EmptyNodeID ? 0 : fingerprint(input));
    }
    return fingerprints_[id].emplace(print.value());
}

} // namespace arm_compute::graph
