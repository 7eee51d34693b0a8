#include "examples/networks/Networks.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/BothTargets.h"

namespace arm_compute::test {
namespace {

class GpuGraphs : public GpuTest {
protected:
    /// A product of floats and 8-bit weights, which has no OpenCL kernel.
    static FullyConnectedLayer cpu_only_layer(Net &net, unsigned depth)
    {
        TensorDescriptor weights(TensorShape(depth, 3U), DataType::QSYMM8_PER_CHANNEL,
                                 QuantizationInfo(std::vector(3, 0.01f)));
        return {3, net.constant(weights, net.random(-100, 100)), net.constant(floats(TensorShape(3U)), net.random())};
    }
};

TEST_F(GpuGraphs, AResidualNetworkStaysOnTheDevice)
{
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW}) {
        const auto steps = run_on_both(
            [](Net &net) {
                net.stream << InputLayer(net.image(3, 6, 5, 2), net.random()) << net.convolution(3, 8)
                           << net.normalization() << relu();
                SubStream skip = net.branch();
                net.stream << net.depthwise() << relu() << net.convolution(1, 8);
                net.add(std::move(skip));
                net.stream << relu() << PoolingLayer(PoolingLayerInfo(PoolingType::AVG, net.layout))
                           << FullyConnectedLayer(5, net.random(), net.random()) << SoftmaxLayer();
            },
            2e-5, layout);
        EXPECT_EQ(places(steps), "Convolution DepthwiseConvolution Convolution Pooling FullyConnected Softmax");
    }
}

TEST_F(GpuGraphs, ElementwiseChainsFuseIntoTheirProducer)
{
    const auto steps = run_on_both(
        [](Net &net) {
            SubStream gate = net.input(net.image(5, 1, 1), net.random()),
                      other = net.input(net.image(5, 4, 3), net.random());
            net.stream << InputLayer(net.image(9, 4, 3), net.random()) << net.convolution(1, 5) << relu();
            net.stream << EltwiseLayer(net.branch(), std::move(gate), EltwiseOperation::Mul);
            net.stream << EltwiseLayer(std::move(other), net.branch(), EltwiseOperation::Sub) << net.normalization();
            // A result that is read twice has to be stored.
            net.tap(net.output());
            net.stream << ActivationLayer(ActivationLayerInfo(Activation::LEAKY_RELU, 0.25f)) << net.normalization()
                       << relu();
        },
        2e-5);
    EXPECT_EQ(places(steps), "Convolution Activation");
}

TEST_F(GpuGraphs, AnEightBitResidualFusesAndKeepsEveryBit)
{
    const auto steps = run_on_both(
        [](Net &net) {
            TensorDescriptor image = net.image(9, 4, 3);
            net.stream << InputLayer(image, net.random()) << QuantizationLayer(QuantizationInfo(1.f / 100, 120));
            SubStream skip = net.branch();
            net.stream << ConvolutionLayer(3, 3, 9, net.random(0, 255), net.random(-999, 999),
                                           PadStrideInfo(1, 1, 1, 1), 1, QuantizationInfo(1.f / 500, 131),
                                           QuantizationInfo(1.f / 50, 100));
            net.add(std::move(skip));
            net.stream << relu() << DequantizationLayer();
        },
        0);
    EXPECT_EQ(places(steps), "Quantize Convolution");
}

TEST_F(GpuGraphs, ALayerWithoutAKernelRunsOnTheCpuAndSaysSo)
{
    const auto steps = run_on_both(
        [](Net &net) {
            net.stream << InputLayer(floats(TensorShape(8U, 2U)), net.random()) << relu() << cpu_only_layer(net, 8)
                       << SoftmaxLayer();
        },
        2e-5);
    EXPECT_EQ(places(steps), "Activation FullyConnected@CPU Softmax");
    EXPECT_GT(steps.at(1).seconds, 0);

    const Build all_on_the_cpu = [](Net &net) {
        net.stream << InputLayer(floats(TensorShape(8U, 2U)), net.random()) << cpu_only_layer(net, 8);
    };
    EXPECT_TRUE(mentions(errors_written_by([&] { run_on_both(all_on_the_cpu, 0); }), "all run on the CPU"));
}

using GpuNetworks = GpuTest;

TEST_F(GpuNetworks, ResNet50HasFewProgramsAndTheCpusResult)
{
    std::vector<Values> logits;
    CLKernelLibrary::get().clear_programs_cache();
    for (const Target target : {Target::NEON, Target::CL}) {
        Stream stream(0, "resnet");
        examples::add_network(stream, examples::resnet50(), {}, accessor([](ITensor &input) {
                                  examples::fill_seeded_input(input);
                                  return true;
                              }));
        SubStream branch(stream);
        branch << OutputLayer(accessor([&](ITensor &output) {
            logits.push_back(values_of(output));
            return false;
        }));
        stream << SoftmaxLayer() << OutputLayer(nullptr);
        stream.finalize(target, {});
        stream.run();
    }
    const double largest = *std::max_element(logits.at(0).begin(), logits.at(0).end());
    EXPECT_EQ(mismatch(logits.at(1), within(logits[0], 0, 1e-4 * largest)), "");
    EXPECT_LE(CLKernelLibrary::get().get_built_programs().size(), 15U);
}

} // namespace
} // namespace arm_compute::test
