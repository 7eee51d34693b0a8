#pragma once

namespace arm_compute {
namespace graph {
class Graph;
} // namespace graph

namespace utils {
namespace detail {

/** For an Example whose do_run() does more than compute once. Its benchmark twin calls this instead. */
class Repeatable {
public:
    virtual ~Repeatable() = default;

    /** Returns when the result is ready. */
    virtual void compute_once() = 0;
    /** The graph that it runs, if there is one. */
    virtual graph::Graph *computed_graph() { return nullptr; }
};

} // namespace detail
} // namespace utils
} // namespace arm_compute
