#pragma once

#include <ostream>

namespace arm_compute {
namespace graph {

class Graph;

class IGraphPrinter {
public:
    virtual ~IGraphPrinter() = default;

    virtual void print(const Graph &g, std::ostream &os) = 0;
};

} // namespace graph
} // namespace arm_compute
