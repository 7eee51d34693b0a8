#include "tests/validate_examples/common/LayerCheck.h"

namespace arm_compute::test {
namespace {

class FullyConnectedCheck final : public LayerCheck {
public:
    FullyConnectedCheck() : LayerCheck("input_scale", "input_offset") {}

private:
    Geometry geometry() const override
    {
        Geometry g;
        g.width = g.kernel_width = width_->value();
        g.batches = batches_->value();
        g.outputs = outputs_->value();
        return g;
    }

    void add_layer(graph::frontend::IStream &stream, const Geometry &g, Parameters p) const override
    {
        stream << graph::frontend::FullyConnectedLayer(g.outputs, std::move(p.weights), std::move(p.bias), {},
                                                       p.weights_quantization, p.output_quantization);
    }

    const utils::SimpleOption<unsigned> *width_ = option("width", 3U, "Inputs");
    const utils::SimpleOption<unsigned> *outputs_ = option("num_outputs", 1U, "Outputs");
};

} // namespace
} // namespace arm_compute::test

int main(int argc, char **argv)
{
    return arm_compute::test::FullyConnectedCheck().run_program(argc, argv);
}
