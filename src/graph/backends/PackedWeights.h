#pragma once

#include "src/graph/backends/HugePages.h"

namespace arm_compute::graph {

/// Memory for the packed weights of a graph, in the order in which a run reads them. It comes in a few large blocks,
/// each of which lives as long as any graph uses a part of it.
class PackedWeights {
public:
    /// Announces a later `take` or `forgo`, so that the last block is no larger than needed.
    void expect(size_t bytes) { expected_ += aligned(bytes); }
    void forgo(size_t bytes) { expected_ -= aligned(bytes); }
    std::shared_ptr<void> take(size_t bytes);

private:
    static size_t aligned(size_t bytes);

    std::shared_ptr<HugePages> block_;
    size_t expected_ = 0, used_ = 0, capacity_ = 0;
};

} // namespace arm_compute::graph
