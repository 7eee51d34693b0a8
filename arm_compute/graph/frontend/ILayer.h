#pragma once

#include "arm_compute/graph/Types.h"

#include <string>
#include <utility>

namespace arm_compute {
namespace graph {
namespace frontend {

class IStream;

class ILayer {
public:
    virtual ~ILayer() = default;

    /// Adds the layer's nodes to the stream's graph and returns the last. The graph takes the layer's accessors.
    virtual NodeID create_layer(IStream &stream) = 0;

    /// Names the layer in errors and profiles.
    ILayer &set_name(std::string name)
    {
        name_ = std::move(name);
        return *this;
    }
    const std::string &name() const { return name_; }

private:
    std::string name_;
};

} // namespace frontend
} // namespace graph
} // namespace arm_compute
