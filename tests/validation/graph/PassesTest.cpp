#include "tests/support/Activations.h"
#include "tests/validation/graph/Net.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

/// The graph starts with two images of 6 channels.
void expect_steps(const std::string &operations, const Build &build)
{
    expect_optimised_to(operations, [&](Net &n) {
        n.stream << InputLayer(n.image(6, 5, 4, 2), n.random());
        build(n);
    });
}

PaddingList image_padding(const Net &net, PaddingInfo channels, PaddingInfo width, PaddingInfo height)
{
    return net.layout == DataLayout::NHWC ? PaddingList{channels, width, height} : PaddingList{width, height, channels};
}

TEST(GraphFusion, ABlockBecomesOneStepWithTheRightValues)
{
    Net net;
    SubStream shortcut = net.input(floats({2}), given({1, -50}));
    net.stream << InputLayer(floats({2}), given({1, 2}))
               << ConvolutionLayer(1, 1, 2, given({1, 2, 3, 4}), given({1, -1}), PadStrideInfo()).set_name("conv")
               << BatchNormalizationLayer(given({2, 4}), given({3, 0}), given({3, 2}), given({1, 0}), 1).set_name("bn")
               << ScaleLayer(given({2, 1}), given({0.5, 3})).set_name("scale")
               << EltwiseLayer(net.branch(), std::move(shortcut), EltwiseOperation::Add) << relu().set_name("relu");
    // (6, 10), then (7, 12), (14.5, 15) and (15.5, -35).
    EXPECT_EQ(net.run(), (Values{15.5, 0}));
    EXPECT_EQ(net.operations(), "Convolution");
    EXPECT_EQ(net.stream.graph().steps()[0].name, "conv+bn+scale+relu");
}

TEST(GraphFolding, IntoConvolutions)
{
    expect_steps("Convolution", [](Net &n) { n.stream << n.convolution(3, 7) << n.normalization() << relu(); });
    expect_steps("Convolution", [](Net &n) {
        n.stream << ConvolutionLayer(1, 1, 4, n.random(), nullptr, PadStrideInfo(), 2)
                 << BatchNormalizationLayer(n.random(), n.random(0.5, 2)) << ScaleLayer(n.random(), n.random());
    });
    expect_steps("DepthwiseConvolution", [](Net &n) { n.stream << n.depthwise(2) << n.normalization() << relu(); });
}

TEST(GraphFolding, IntoFullyConnected)
{
    for (const bool transposed : {true, false})
        expect_steps("FullyConnected", [&](Net &n) {
            FullyConnectedLayerInfo info;
            info.transpose_weights = transposed;
            n.stream << FullyConnectedLayer(5, n.random(-0.2, 0.2), n.random(), info) << n.normalization();
            n.add(n.constant(floats({5}, n.layout), n.random()));
        });
}

TEST(GraphFolding, LeavesSharedWeightsIntact)
{
    expect_steps("FullyConnected FullyConnected FullyConnected", [](Net &n) {
        const SubStream weights = n.constant(floats({3, 3}), n.random()), bias = n.constant(floats({3}), n.random());
        n.stream << FullyConnectedLayer(3, n.random(-0.2, 0.2), nullptr) << FullyConnectedLayer(3, weights, bias)
                 << n.normalization() << FullyConnectedLayer(3, weights, bias);
    });
}

TEST(GraphFolding, NotWhereItWouldChangeTheResult)
{
    expect_steps("Convolution BatchNormalization",
                 [](Net &n) { n.stream << n.convolution(1, 4) << relu() << n.normalization(); });
    expect_steps("Convolution BatchNormalization", [](Net &n) {
        n.stream << n.convolution(1, 4);
        n.tap(n.output());
        n.stream << n.normalization();
    });
    expect_steps("Convolution BatchNormalization", [](Net &n) {
        const SubStream shortcut = n.branch();
        n.stream << n.convolution(1, 6);
        n.add(shortcut);
        n.stream << n.normalization();
    });
    // A constant for each column, as many as there are channels.
    expect_steps("Convolution Arithmetic", [](Net &n) {
        n.stream << n.convolution(1, 5);
        n.add(n.constant(n.image(1, 5, 1), n.random()));
    });
    expect_steps("Convolution Arithmetic", [](Net &n) {
        n.stream << n.convolution(1, 1);
        n.add(n.constant(n.image(3, 1, 1), n.random()));
    });
    expect_steps("FullyConnected BatchNormalization", [](Net &n) {
        const SubStream weights = n.input(floats({120, 3}), n.random(-0.2, 0.2));
        n.stream << FullyConnectedLayer(3, weights, n.constant(floats({3}), n.random())) << n.normalization();
    });
}

TEST(GraphFolding, OperatorsOnConstants)
{
    expect_steps("FullyConnected", [](Net &n) {
        SubStream weights = n.constant(floats({360}), n.random(-0.2, 0.2));
        weights << ReshapeLayer(TensorShape(3, 120)) << PermuteLayer(PermutationVector(1U, 0U)) << relu();
        n.stream << FullyConnectedLayer(3, weights, n.constant(floats({3}), n.random()));
    });
}

TEST(GraphActivations, EachFusesIntoAConvolution)
{
    for (const ActivationLayerInfo &activation : all_activations())
        expect_steps("Convolution", [&](Net &n) {
            n.stream << ConvolutionLayer(1, 1, 3, n.random(-0.1, 0.1), n.random(1, 2), PadStrideInfo())
                     << ActivationLayer(activation);
        });
}

TEST(GraphActivations, FuseIntoEveryOperatorThatHasOne)
{
    expect_steps("BatchNormalization DepthwiseConvolution Arithmetic MatMul FullyConnected", [](Net &n) {
        n.stream << n.normalization() << relu() << n.depthwise() << relu();
        n.stream << EltwiseLayer(n.branch(), n.input(floats({1}), n.random()), EltwiseOperation::Sub) << relu();
        n.stream << MatMulLayer(n.branch(), n.branch(), false, true) << ActivationLayer({Activation::TANH, 1, 0.1f});
        n.stream << FullyConnectedLayer(4, n.random(-0.2, 0.2), n.random()) << relu();
    });
}

TEST(GraphActivations, NotWhereTheirInputIsNeeded)
{
    expect_steps("Convolution Activation", [](Net &n) {
        n.stream << n.convolution(1, 4);
        n.tap(n.output());
        n.stream << relu();
    });
    expect_steps("Convolution Activation Arithmetic", [](Net &n) {
        n.stream << n.convolution(1, 4);
        const SubStream before = n.branch();
        n.stream << relu();
        n.add(before);
    });
    expect_steps("Convolution Activation",
                 [](Net &n) { n.stream << n.convolution(1, 4) << relu() << ActivationLayer(Activation::LOGISTIC); });
    expect_steps("Pooling Activation",
                 [](Net &n) { n.stream << PoolingLayer(PoolingLayerInfo(PoolingType::AVG, n.layout)) << relu(); });
}

TEST(GraphResiduals, EitherOperandFuses)
{
    for (const bool convolution_first : {true, false})
        expect_steps("Convolution Convolution Convolution", [&](Net &n) {
            n.stream << n.convolution(1, 8);
            SubStream body = n.branch();
            body << n.convolution(3, 4) << relu() << n.convolution(1, 8) << n.normalization();
            n.stream << (convolution_first ? EltwiseLayer(SubStream(body), n.branch(), EltwiseOperation::Add)
                                           : EltwiseLayer(n.branch(), SubStream(body), EltwiseOperation::Add))
                     << relu();
        });
}

TEST(GraphResiduals, TheLaterOfTwoConvolutionsTakesTheSum)
{
    Net net;
    net.stream << InputLayer(net.image(3, 4, 4), net.random());
    SubStream early = net.branch(), late = net.branch();
    early << net.convolution(3, 4).set_name("early");
    late << net.convolution(1, 4).set_name("late");
    net.stream << EltwiseLayer(std::move(late), std::move(early), EltwiseOperation::Add).set_name("sum");
    net.run();
    const auto steps = net.stream.graph().steps();
    ASSERT_EQ(steps.size(), 2U);
    EXPECT_EQ(steps[0].name, "early");
    EXPECT_EQ(steps[1].name, "late+sum");
}

TEST(GraphResiduals, AnEarlierConvolutionWaitsForItsResidual)
{
    expect_steps("DepthwiseConvolution Convolution", [](Net &n) {
        SubStream early = n.branch();
        early << n.convolution(3, 6);
        n.stream << n.depthwise();
        n.add(early);
    });
}

TEST(GraphResiduals, AConvolutionDoesNotOverwriteItsOwnInput)
{
    for (const unsigned kernel : {1, 3})
        expect_steps("Activation Convolution", [&](Net &n) {
            n.stream << relu();
            const SubStream shortcut = n.branch();
            n.stream << n.convolution(kernel, 6);
            n.add(shortcut);
        });
}

TEST(GraphResiduals, NotWhereTheyWouldChangeTheResult)
{
    expect_steps("Convolution Arithmetic", [](Net &n) {
        const SubStream shortcut = n.branch();
        n.stream << n.convolution(1, 6) << relu();
        n.add(shortcut);
    });
    expect_steps("Convolution Arithmetic", [](Net &n) {
        n.stream << n.convolution(1, 6);
        n.add(n.branch());
    });
    expect_steps("Convolution Arithmetic", [](Net &n) {
        n.stream << n.convolution(1, 6);
        n.add(n.input(n.image(6, 1, 1), n.random()));
    });
    expect_steps("Convolution Arithmetic", [](Net &n) {
        SubStream shortcut = n.branch();
        n.stream << n.convolution(1, 6);
        n.stream << EltwiseLayer(n.branch(), std::move(shortcut), EltwiseOperation::Sub);
    });
}

TEST(GraphPadding, ZerosMergeIntoTheConvolution)
{
    expect_steps("Convolution DepthwiseConvolution", [](Net &n) {
        n.stream << PadLayer(image_padding(n, {0, 0}, {1, 0}, {0, 1})) << n.convolution(3, 4)
                 << PadLayer(image_padding(n, {0, 0}, {0, 1}, {2, 0}))
                 << DepthwiseConvolutionLayer(3, 3, n.random(), nullptr, PadStrideInfo(2, 2));
    });
}

TEST(GraphPadding, OtherPadsStay)
{
    expect_steps("Pad Convolution", [](Net &n) {
        n.stream << PadLayer(image_padding(n, {0, 0}, {1, 1}, {1, 1}), PixelValue(1.f)) << n.convolution(3, 4);
    });
    expect_steps("Pad Convolution", [](Net &n) {
        n.stream << PadLayer(image_padding(n, {1, 0}, {1, 1}, {1, 1})) << n.convolution(3, 4);
    });
    expect_steps("Pad Convolution", [](Net &n) {
        n.stream << PadLayer(image_padding(n, {0, 0}, {1, 1}, {1, 1}));
        n.tap(n.output());
        n.stream << n.convolution(3, 4);
    });
}

TEST(GraphDeadNodes, NeitherRunNorPreventFusion)
{
    expect_steps("Convolution", [](Net &n) {
        n.stream << n.convolution(1, 4);
        n.tap(n.depthwise());
        n.stream << relu();
    });
}

TEST(GraphMethods, AHintThatDoesNotSuitIsDropped)
{
    using graph::ConvolutionMethod;
    Values first;
    for (const auto method : {ConvolutionMethod::Default, ConvolutionMethod::GEMM, ConvolutionMethod::Direct,
                              ConvolutionMethod::Winograd}) {
        Net net;
        net.stream << method << InputLayer(net.image(4, 6, 6), net.random()) << net.convolution(1, 4)
                   << net.convolution(3, 4);
        if (first.empty())
            first = net.run();
        else
            EXPECT_EQ(mismatch(net.run(), within(first, 0, 1e-4)), "");
    }
}

} // namespace
} // namespace arm_compute::test
