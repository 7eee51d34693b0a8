#pragma once

#include "arm_compute/graph/Types.h"

namespace arm_compute {
namespace graph {

/// The settings with which a GraphManager finalizes a graph. Each graph manages its own memory and weights.
class GraphContext final {
public:
    const GraphConfig &config() const { return config_; }
    void set_config(const GraphConfig &config) { config_ = config; }

private:
    GraphConfig config_;
};

} // namespace graph
} // namespace arm_compute
