#include "arm_compute/graph/Graph.h"

#include "src/graph/GraphImpl.h"

namespace arm_compute::graph {
namespace {

bool has_output(const Network &network)
{
    for (NodeID id = 0; id < network.size(); ++id)
        if (network[id].kind == Node::Kind::Output) return true;
    return false;
}

} // namespace

Network &Graph::Impl::network()
{
    if (executor_) fail({"Graph \"", name, "\" is already finalized"});
    return network_;
}

void Graph::Impl::finalize(Target target, const GraphConfig &config)
{
    Network optimised = network();
    if (!has_output(optimised)) fail({"Stream::finalize: graph \"", name, "\" has no OutputLayer"});
    if (config.use_synthetic_type)
        fail({"Stream::finalize: use_synthetic_type is not supported; give the InputLayer a quantized type"});

    std::unique_ptr<Backend> backend = make_backend(target, config);
    for (const Pass pass : passes) pass(optimised, *backend);
    executor_ = std::make_unique<Executor>(optimised, std::move(backend), config.use_transition_memory_manager);

    // A recipe may hold a whole model file. Accessors stay, since their makers may still point at them.
    for (NodeID node = 0; node < network_.size(); ++node) network_[node].recipe = nullptr;
}

Executor &Graph::Impl::executor(const char *function)
{
    if (!executor_) fail({function, ": graph \"", name, "\" is not finalized; call Stream::finalize first"});
    return *executor_;
}

Graph::Graph() : impl_(std::make_unique<Impl>()) {}

Graph::Graph(GraphID id, std::string name) : Graph()
{
    impl_->id = id;
    impl_->name = std::move(name);
}

Graph::~Graph() = default;

GraphID Graph::id() const
{
    return impl_->id;
}

std::string Graph::name() const
{
    return impl_->name;
}

void Graph::set_profiling(bool enabled)
{
    impl_->profiling = enabled;
}

std::vector<StepInfo> Graph::steps() const
{
    return impl_->executor("Graph::steps").steps();
}

size_t Graph::arena_size() const
{
    return impl_->executor("Graph::arena_size").arena_size();
}

} // namespace arm_compute::graph
