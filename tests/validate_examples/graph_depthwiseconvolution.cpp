#include "tests/validate_examples/common/LayerCheck.h"

namespace arm_compute::test {
namespace {

class DepthwiseCheck final : public WindowCheck {
public:
    DepthwiseCheck() { option<std::string>("convolution_method", "Default", "All give the same kernels"); }

private:
    Geometry geometry() const override
    {
        Geometry g = image_and_window();
        g.groups = g.channels;
        g.outputs = g.channels * unsigned(multiplier_->value());
        return g;
    }

    void add_layer(graph::frontend::IStream &stream, const Geometry &g, Parameters p) const override
    {
        stream << graph::frontend::DepthwiseConvolutionLayer(g.kernel_width, g.kernel_height, std::move(p.weights),
                                                             std::move(p.bias), g.window, multiplier_->value(),
                                                             p.weights_quantization, p.output_quantization);
    }

    const utils::SimpleOption<int> *multiplier_ = option("depth_multiplier", 1, "Outputs for each channel");
};

} // namespace
} // namespace arm_compute::test

int main(int argc, char **argv)
{
    return arm_compute::test::DepthwiseCheck().run_program(argc, argv);
}
