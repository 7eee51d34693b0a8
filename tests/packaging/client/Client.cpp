// Runs a graph of one layer, which takes both libraries.
#include "arm_compute/graph.h"

#include <cstdio>

using namespace arm_compute;

namespace {

struct Fill : graph::ITensorAccessor {
    bool access_tensor(ITensor &tensor) override
    {
        for (int i = 0; i < 4; ++i) reinterpret_cast<float *>(tensor.buffer())[i] = float(5 * i - 8);
        return true;
    }
};

struct Print : graph::ITensorAccessor {
    bool access_tensor(ITensor &tensor) override
    {
        const auto *values = reinterpret_cast<const float *>(tensor.buffer());
        std::printf("%g %g %g %g\n", values[0], values[1], values[2], values[3]);
        return false;
    }
};

} // namespace

int main()
{
    using namespace graph::frontend;
    Stream stream(0, "client");
    stream << InputLayer(graph::TensorDescriptor(TensorShape(4U), DataType::F32), std::make_unique<Fill>())
           << ActivationLayer(ActivationLayerInfo(ActivationLayerInfo::ActivationFunction::BOUNDED_RELU, 6.f))
           << OutputLayer(std::make_unique<Print>());
    stream.finalize(graph::Target::NEON, graph::GraphConfig());
    stream.run();
}
