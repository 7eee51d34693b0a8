#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "src/graph/Network.h"

#include <optional>

namespace arm_compute::graph {

/// Makes each constant once, as late as it can, and lets go of it when its last reader has taken it.
class ConstantStore {
public:
    explicit ConstantStore(const Network &network);

    /// Makes the constant now, unless that has been done or nothing reads it.
    void load(NodeID id);
    /// To be called once for each edge that leaves the constant.
    std::shared_ptr<Tensor> take(NodeID id);
    /// Counts as `take`, but does not make the constant.
    void skip(NodeID id);
    /// Equal for constants of one model that have equal elements and infos. Makes those whose origin is unknown.
    /// Only for a constant with an edge left to take.
    uint64_t fingerprint(NodeID id);

private:
    const Network &network_;
    std::vector<size_t> readers_left_;
    std::vector<std::shared_ptr<Tensor>> tensors_;
    std::vector<std::optional<uint64_t>> fingerprints_;
};

} // namespace arm_compute::graph
