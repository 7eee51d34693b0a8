#include "src/graph/MemoryPlan.h"

#include "src/graph/Placement.h"

#include <algorithm>
#include <limits>

namespace arm_compute::graph {
namespace {

constexpr size_t forever = std::numeric_limits<size_t>::max();
constexpr size_t no_block = std::numeric_limits<size_t>::max();

struct Place {
    size_t block = no_block;
    size_t offset = 0;
};

class Planner {
public:
    Planner(const Network &network, const Views &views, const std::vector<std::unique_ptr<Task>> &tasks)
        : network_(network), views_(views), tasks_(tasks), places_(network.size())
    {
    }

    MemoryPlan plan(bool reuse)
    {
        const std::vector<size_t> last_read = last_reads();
        size_t step = 0;
        for (NodeID id = 0; id < network_.size(); ++id) {
            const Node &node = network_[id];
            // An accessor need not refill its tensor, so nothing may ever be written over it.
            if (node.kind == Node::Kind::Input) places_[id] = new_block(node, 0, forever);
            if (node.kind != Node::Kind::Operator) continue;

            // A concatenation gets its memory when its first part is computed.
            const auto [owner, offset] = views_.home(id);
            if (tasks_[id] && owner == id) places_[id] = dying_input(node, *tasks_[id], step);
            if (places_[owner].block == no_block) places_[owner] = new_block(network_[owner], step, step);
            places_[id] = {places_[owner].block, places_[owner].offset + offset};
            if (!tasks_[id]) continue;

            Block &block = blocks_[places_[id].block];
            block.last = reuse ? std::max({block.last, last_read[id], step}) : forever;
            ++step;
        }

        MemoryPlan plan;
        plan.arena_size = place_blocks(blocks_);
        for (const Place &place : places_)
            plan.offsets.push_back(place.block == no_block ? 0 : blocks_[place.block].offset + place.offset);
        return plan;
    }

private:
    /// The last step that reads each result, itself or through a view.
    std::vector<size_t> last_reads() const
    {
        std::vector<size_t> last(network_.size(), 0);
        auto step = size_t(std::count_if(tasks_.begin(), tasks_.end(), [](const auto &task) { return bool(task); }));
        for (NodeID id = network_.size(); id-- > 0;) {
            const Node &node = network_[id];
            size_t until = last[id];
            if (node.kind == Node::Kind::Output) until = forever;
            if (tasks_[id]) until = --step;
            for (const NodeID input : node.inputs)
                if (input != EmptyNodeID) last[input] = std::max(last[input], until);
        }
        return last;
    }

    Place new_block(const Node &node, size_t first, size_t last)
    {
        blocks_.push_back({node.info.total_size(), first, last});
        return {blocks_.size() - 1, 0};
    }

    Place place_of(NodeID id) const { return id == EmptyNodeID ? Place() : places_[id]; }

    /// A block may arrive through several inputs, as in conv(x) + x, and each of them must allow it.
    bool may_overwrite(const Node &node, const Task &task, const Place &place) const
    {
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            const Place other = place_of(node.inputs[i]);
            if (other.block != place.block) continue;
            const TensorInfo &input = network_[node.inputs[i]].info;
            if (other.offset != place.offset || !task.may_overwrite(i) || input.data_type() != node.info.data_type() ||
                !ops::same_shape(input.tensor_shape(), node.info.tensor_shape()))
                return false;
        }
        return true;
    }

    Place dying_input(const Node &node, const Task &task, size_t step) const
    {
        for (const NodeID input : node.inputs) {
            const Place place = place_of(input);
            if (place.block != no_block && blocks_[place.block].last == step && may_overwrite(node, task, place))
                return place;
        }
        return {};
    }

    const Network &network_;
    const Views &views_;
    const std::vector<std::unique_ptr<Task>> &tasks_;
    std::vector<Place> places_;
    std::vector<Block> blocks_;
};

} // namespace

MemoryPlan plan_memory(const Network &network, const Views &views, const std::vector<std::unique_ptr<Task>> &tasks,
                       bool reuse)
{
    return Planner(network, views, tasks).plan(reuse);
}

} // namespace arm_compute::graph
