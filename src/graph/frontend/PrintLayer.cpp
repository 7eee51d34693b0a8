#include "src/graph/frontend/LayerBuilder.h"

namespace arm_compute::graph::frontend {
namespace {

class PrintingAccessor final : public ITensorAccessor {
public:
    explicit PrintingAccessor(PrintLayer::Settings settings) : settings_(std::move(settings)) {}

    bool access_tensor(ITensor &tensor) override
    {
        const ITensor *shown = settings_.transform ? settings_.transform(&tensor) : &tensor;
        if (!shown) fail({"PrintLayer: the transform returned null, but must return a tensor"});
        shown->print(*settings_.stream, settings_.format);
        return true;
    }

private:
    PrintLayer::Settings settings_;
};

} // namespace

// As an output, the tensor is neither fused away nor overwritten, and a device shows it to the host.
NodeID PrintLayer::create_layer(IStream &stream)
{
    const LayerBuilder layer(stream, *this, "Print");
    const NodeID id = layer.network().add_output(name(), layer.tail(), std::make_unique<PrintingAccessor>(settings_));
    layer.network()[id].only_prints = true;
    return layer.tail();
}

} // namespace arm_compute::graph::frontend
