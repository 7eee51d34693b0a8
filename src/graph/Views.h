// Operators that need not run, because their result can lie where their inputs do.
#pragma once

#include "src/graph/Network.h"

namespace arm_compute::graph {

/// Whether the result can be a part, or all, of the memory of the node's first input.
bool is_alias(const Network &network, const Node &node);

/// A reshape is always a view. So is a slice that is one run of bytes, and a concatenation whose inputs can be computed
/// straight into it, if `slices_and_joins`. Every tensor stays dense and keeps the arena's alignment.
class Views {
public:
    /// So many bytes into the result of a node.
    struct Home {
        NodeID owner;
        size_t offset;
    };

    Views(const Network &network, bool slices_and_joins);

    bool is_view(NodeID id) const { return is_view_[id]; }
    /// The node itself, unless its result lies within another's.
    Home home(NodeID id) const;

private:
    bool try_join(const Network &network, NodeID id);

    std::vector<bool> is_view_;
    std::vector<Home> within_;
};

} // namespace arm_compute::graph
