#pragma once

#include "arm_compute/graph/frontend/Layers.h"
#include "src/graph/Network.h"

namespace arm_compute::graph::frontend {

/// Adds the nodes of one layer, and reports errors under its name.
class LayerBuilder {
public:
    LayerBuilder(IStream &stream, const ILayer &layer, const char *operation);

    Network &network() const { return network_; }
    void check(const Status &status) const { check_layer(name_, operation_, status); }

    /// The end of the stream, or of a branch, which must be of the same graph and have a result.
    NodeID tail() const { return tail(stream_); }
    NodeID tail(const IStream &branch) const;
    /// Of the branches that are not empty and do not end in an output. There must be one.
    std::vector<NodeID> tails(const std::vector<SubStream> &branches) const;
    TensorInfo input() const { return network_[tail()].info; }
    /// Also requires NHWC or NCHW.
    ops::ImageShape image() const;

    NodeID constant(const char *role, const TensorInfo &info, ITensorAccessorUPtr accessor) const;
    /// EmptyNodeID for a null accessor.
    NodeID optional_constant(const char *role, const TensorInfo &info, ITensorAccessorUPtr accessor) const;
    NodeID add(ops::Description op, std::vector<NodeID> inputs, const QuantizationInfo &quantization = {}) const;
    /// Drops the dimensions whose bits are set, which have size 1.
    NodeID squeeze(NodeID source, unsigned axes) const;

private:
    IStream &stream_;
    Network &network_;
    const std::string &name_;
    const char *operation_;
};

} // namespace arm_compute::graph::frontend
