#include "src/graph/MemoryPlan.h"

#include "src/graph/Placement.h"

#include <algorithm>
#include <limits>

namespace arm_compute::graph {
namespace {

constexpr size_t forever = std::numeric_limits<size_t>::max();
constexpr size_t no_block = std::numeric_limits<size_t>::max();

class Planner {
public:
    Planner(const Network &network, const std::vector<std::unique_ptr<Task>> &tasks)
        : network_(network), tasks_(tasks), block_of_(network.size(), no_block)
    {
    }

    MemoryPlan plan(bool reuse)
    {
        const std::vector<size_t> last_read = last_reads();
        size_t step = 0;
        for (NodeID id = 0; id < network_.size(); ++id) {
            const Node &node = network_[id];
            if (node.kind == Node::Kind::Input) {
                // An accessor need not refill its tensor, so nothing may ever be written over it.
                block_of_[id] = new_block(node, 0, forever);
            } else if (is_alias(network_, node)) {
                block_of_[id] = block_of_[node.inputs[0]];
            } else if (tasks_[id]) {
                const size_t last = reuse ? std::max(last_read[id], step) : forever;
                block_of_[id] = dying_input(node, *tasks_[id], step);
                if (block_of_[id] == no_block) block_of_[id] = new_block(node, step, last);
                blocks_[block_of_[id]].last = last;
                ++step;
            }
        }

        MemoryPlan plan;
        plan.arena_size = place_blocks(blocks_);
        for (const size_t block : block_of_) plan.offsets.push_back(block == no_block ? 0 : blocks_[block].offset);
        return plan;
    }

private:
    /// The last step that reads each result, itself or through an alias.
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

    size_t new_block(const Node &node, size_t first, size_t last)
    {
        blocks_.push_back({node.info.total_size(), first, last});
        return blocks_.size() - 1;
    }

    size_t block_of(NodeID id) const { return id == EmptyNodeID ? no_block : block_of_[id]; }

    /// A block may arrive through several inputs, as in conv(x) + x, and each of them must allow it.
    bool may_overwrite(const Node &node, const Task &task, size_t block) const
    {
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            if (block_of(node.inputs[i]) != block) continue;
            const TensorInfo &input = network_[node.inputs[i]].info;
            if (!task.may_overwrite(i) || input.data_type() != node.info.data_type() ||
                !ops::same_shape(input.tensor_shape(), node.info.tensor_shape()))
                return false;
        }
        return true;
    }

    size_t dying_input(const Node &node, const Task &task, size_t step) const
    {
        for (const NodeID input : node.inputs) {
            const size_t block = block_of(input);
            if (block != no_block && blocks_[block].last == step && may_overwrite(node, task, block)) return block;
        }
        return no_block;
    }

    const Network &network_;
    const std::vector<std::unique_ptr<Task>> &tasks_;
    std::vector<size_t> block_of_;
    std::vector<Block> blocks_;
};

} // namespace

bool is_alias(const Network &network, const Node &node)
{
    return node.as<ops::Reshape>() && !network.is_constant(node.inputs[0]);
}

MemoryPlan plan_memory(const Network &network, const std::vector<std::unique_ptr<Task>> &tasks, bool reuse)
{
    return Planner(network, tasks).plan(reuse);
}

} // namespace arm_compute::graph
