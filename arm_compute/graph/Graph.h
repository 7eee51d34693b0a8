#pragma once

#include "arm_compute/graph/Types.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace arm_compute {
namespace graph {

/// One operator of a finalized graph.
struct StepInfo {
    std::string name;      ///< The layer's name, then "+name" for each named layer that was fused into it.
    std::string operation; ///< Such as "Convolution".
    std::string kernel;    ///< In an OpenCL graph it starts with "opencl_", or with "CPU: " if the step runs there.
    TensorShape output_shape;
    double seconds = 0;         ///< In the last profiled pass through the graph.
    uint64_t multiply_adds = 0; ///< Of a product or convolution, as the direct method counts them.
    size_t arena_offset = 0;    ///< Where the result lies.
    size_t output_bytes = 0;
};

/// A network. A `frontend::Stream` builds, finalizes and runs it; or GraphBuilder and GraphManager do.
class Graph final {
public:
    Graph();
    Graph(GraphID id, std::string name);
    ~Graph();
    Graph(const Graph &) = delete;
    Graph &operator=(const Graph &) = delete;

    GraphID id() const;
    std::string name() const;

    /// Whether runs time each step. Off at first.
    void set_profiling(bool enabled);
    /// What a run executes, in order. Throws unless the graph is finalized.
    std::vector<StepInfo> steps() const;
    /// The bytes that hold the inputs and every layer's result. Throws unless the graph is finalized.
    size_t arena_size() const;

    /// For the library's own use.
    struct Impl;
    Impl &impl() { return *impl_; }
    const Impl &impl() const { return *impl_; }

private:
    std::unique_ptr<Impl> impl_;
};

} // namespace graph
} // namespace arm_compute
