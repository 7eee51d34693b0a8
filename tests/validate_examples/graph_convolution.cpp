#include "tests/validate_examples/common/LayerCheck.h"

namespace arm_compute::test {
namespace {

class ConvolutionCheck final : public WindowCheck {
    graph::ConvolutionMethod method() const
    {
        const std::string name = utils::detail::lowercase(method_->value());
        if (name == "default") return graph::ConvolutionMethod::Default;
        if (name == "gemm") return graph::ConvolutionMethod::GEMM;
        if (name == "direct") return graph::ConvolutionMethod::Direct;
        if (name == "winograd") return graph::ConvolutionMethod::Winograd;
        throw std::runtime_error("--convolution_method must be Default, GEMM, Direct or Winograd");
    }

    Geometry geometry() const override
    {
        Geometry g = image_and_window();
        g.outputs = outputs_->value();
        g.may_use_winograd =
            method() == graph::ConvolutionMethod::Default || method() == graph::ConvolutionMethod::Winograd;
        return g;
    }

    void add_layer(graph::frontend::IStream &stream, const Geometry &g, Parameters p) const override
    {
        stream << method()
               << graph::frontend::ConvolutionLayer(g.kernel_width, g.kernel_height, g.outputs, std::move(p.weights),
                                                    std::move(p.bias), g.window, 1, p.weights_quantization,
                                                    p.output_quantization);
    }

    const utils::SimpleOption<unsigned> *outputs_ = option("OFM", 1U, "Output channels");
    const utils::SimpleOption<std::string> *method_ =
        option<std::string>("convolution_method", "Default", "Default, GEMM, Direct or Winograd");
};

} // namespace
} // namespace arm_compute::test

int main(int argc, char **argv)
{
    return arm_compute::test::ConvolutionCheck().run_program(argc, argv);
}
