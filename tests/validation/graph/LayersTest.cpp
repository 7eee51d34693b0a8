#include "tests/support/Expected.h"
#include "tests/validation/graph/Net.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

constexpr DataLayout nhwc = DataLayout::NHWC, nchw = DataLayout::NCHW;

/// Two channels of 2x2: 1 2 3 4, and ten times that.
void start_image(Net &net)
{
    const Values values = net.layout == nhwc ? Values{1, 10, 2, 20, 3, 30, 4, 40} : Values{1, 2, 3, 4, 10, 20, 30, 40};
    net.stream << InputLayer(net.image(2, 2, 2), given(values));
}

/// `planes` holds one channel after another.
void expect_image(const Build &build, size_t channels, const Values &planes)
{
    for (const DataLayout layout : {nhwc, nchw}) {
        Net net(layout);
        start_image(net);
        build(net);
        Values expected = planes;
        const size_t pixels = planes.size() / channels;
        if (layout == nhwc)
            for (size_t i = 0; i < planes.size(); ++i) expected[i] = planes[i % channels * pixels + i / channels];
        EXPECT_EQ(mismatch(net.run(), within(expected, 1e-6)), "") << (layout == nhwc ? "NHWC" : "NCHW");
        EXPECT_EQ(net.results[0].info.data_layout(), layout);
    }
}

TEST(GraphLayers, Activation)
{
    expect_image(
        [](Net &n) {
            n.stream << ActivationLayer({Activation::LU_BOUNDED_RELU, 25, 2});
        },
        2, {2, 2, 3, 4, 10, 20, 25, 25});
}

TEST(GraphLayers, BatchNormalization)
{
    expect_image(
        [](Net &n) {
            n.stream << BatchNormalizationLayer(given({1, 10}), given({3, 24}), given({4, 1}), given({0.5, -1}), 1);
        },
        2, {0.5, 2.5, 4.5, 6.5, -1, 1, 3, 5});
    expect_image(
        [](Net &n) {
            n.stream << BatchNormalizationLayer(given({1, 10}), given({4, 25}), nullptr, nullptr, 0);
        },
        2, {0, 0.5, 1, 1.5, 0, 2, 4, 6});
}

TEST(GraphLayers, Scale)
{
    expect_image(
        [](Net &n) {
            n.stream << ScaleLayer(given({2, -1}), given({1, 5}));
        },
        2, {3, 5, 7, 9, -5, -15, -25, -35});
}

TEST(GraphLayers, Convolution)
{
    expect_image(
        [](Net &n) {
            const Values weights = n.layout == nhwc ? Values{1, 3, 2, 4} : Values{1, 2, 3, 4};
            n.stream << ConvolutionLayer(2, 1, 1, given(weights), given({0.5}), PadStrideInfo());
        },
        1, {115.5, 261.5});
}

TEST(GraphLayers, GroupedConvolutionWithoutBias)
{
    expect_image(
        [](Net &n) {
            n.stream << ConvolutionLayer(1, 1, 2, given({2, 3}), nullptr, PadStrideInfo(), 2);
        },
        2, {2, 4, 6, 8, 30, 60, 90, 120});
}

TEST(GraphLayers, DepthwiseConvolutionWithMultiplier)
{
    expect_image(
        [](Net &n) {
            n.stream << DepthwiseConvolutionLayer(1, 1, given({1, 2, 3, 4}), given({0, 0, 0, 1}), PadStrideInfo(2, 2),
                                                  2);
        },
        4, {1, 2, 30, 41});
}

TEST(GraphLayers, Pooling)
{
    expect_image([](Net &n) { n.stream << PoolingLayer(PoolingLayerInfo(PoolingType::AVG, n.layout)); }, 2, {2.5, 25});
    expect_image([](Net &n) { n.stream << PoolingLayer(PoolingLayerInfo(PoolingType::MAX, Size2D(2, 1), n.layout)); },
                 2, {2, 4, 20, 40});
}

TEST(GraphLayers, Concat)
{
    const auto negated = [](Net &n) {
        SubStream branch = n.branch();
        branch << ActivationLayer({Activation::LINEAR, -1, 0});
        return branch;
    };
    expect_image([&](Net &n) { n.stream << ConcatLayer(n.branch(), negated(n), n.branch()); }, 6,
                 {1, 2, 3, 4, 10, 20, 30, 40, -1, -2, -3, -4, -10, -20, -30, -40, 1, 2, 3, 4, 10, 20, 30, 40});
    const graph::descriptors::ConcatLayerDescriptor width(DataLayoutDimension::WIDTH);
    expect_image([&](Net &n) { n.stream << ConcatLayer(width, n.branch(), negated(n)); }, 2,
                 {1, 2, -1, -2, 3, 4, -3, -4, 10, 20, -10, -20, 30, 40, -30, -40});
    expect_image([&](Net &n) { n.stream << ConcatLayer(negated(n)); }, 2, {-1, -2, -3, -4, -10, -20, -30, -40});
}

TEST(GraphLayers, FullyConnectedFlattensInTheTrainedOrder)
{
    expect_image(
        [](Net &n) {
            n.stream << FullyConnectedLayer(1, given({0, 1, 0, 0, 0, 0, 2, 0}), given({0.5}));
        },
        1, {62.5});
}

TEST(GraphLayers, FullyConnectedOfBatches)
{
    for (const bool transposed : {true, false}) {
        FullyConnectedLayerInfo info;
        info.transpose_weights = transposed;
        Net net;
        net.stream << InputLayer(floats({3, 2}), given({1, 2, 3, 4, 5, 6}))
                   << FullyConnectedLayer(2, given(transposed ? Values{1, 0, 1, 0, 2, 0} : Values{1, 0, 0, 2, 1, 0}),
                                          nullptr, info);
        EXPECT_EQ(net.run(), (Values{4, 4, 10, 10}));
    }
}

TEST(GraphLayers, FullyConnectedFromBranches)
{
    Net net;
    const SubStream empty = net.branch(), weights = net.constant(floats({2, 2}), given({1, 2, 3, 4}));
    const SubStream bias = net.constant(floats({2}), given({10, 20}));
    net.stream << InputLayer(floats({2}), given({1, -1})) << FullyConnectedLayer(2, weights, bias)
               << FullyConnectedLayer(2, weights, empty);
    EXPECT_EQ(net.run(), (Values{47, 103}));
}

TEST(GraphLayers, Eltwise)
{
    const std::pair<EltwiseOperation, Values> cases[] = {
        {EltwiseOperation::Add, {3, 6}},   {EltwiseOperation::Sub, {-1, 2}}, {EltwiseOperation::Mul, {2, 8}},
        {EltwiseOperation::Div, {0.5, 2}}, {EltwiseOperation::Max, {2, 4}},  {EltwiseOperation::Min, {1, 2}}};
    for (const auto &[operation, expected] : cases) {
        Net net;
        net.stream << EltwiseLayer(net.input(floats({2}), given({1, 4})), net.constant(floats({1}), given({2})),
                                   operation);
        EXPECT_EQ(net.run(), expected);
    }
}

TEST(GraphLayers, PRelu)
{
    Net net;
    net.stream << PReluLayer(net.input(floats({2, 2}), given({-4, 4, 2, -2})),
                             net.constant(floats({2}), given({0.5, 3})));
    EXPECT_EQ(net.run(), (Values{-2, 4, 2, -6}));
}

TEST(GraphLayers, MatMul)
{
    Net net;
    SubStream left = net.input(floats({2, 2}), given({1, 2, 3, 4})), transposed = net.branch();
    SubStream right = net.input(floats({2, 2}), given({5, 6, 7, 8}));
    transposed << MatMulLayer(SubStream(left), SubStream(right), false, true) << net.output();
    net.stream << MatMulLayer(std::move(left), std::move(right));
    EXPECT_EQ(net.run(), (Values{19, 22, 43, 50}));
    EXPECT_EQ(net.results[0].values, (Values{17, 23, 39, 53}));
}

TEST(GraphLayers, Pad)
{
    Net net;
    net.stream << InputLayer(floats({2}), given({1, 2})) << PadLayer({{1, 0}, {0, 1}}, PixelValue(9.f));
    EXPECT_EQ(net.run(), (Values{9, 1, 2, 9, 9, 9}));
}

TEST(GraphLayers, PermuteChangesTheLayout)
{
    Net net(nchw);
    start_image(net);
    net.stream << PermuteLayer(PermutationVector(2U, 0U, 1U), nhwc) << ScaleLayer(given({1, -1}), given({0, 0}));
    EXPECT_EQ(net.run(), (Values{1, -10, 2, -20, 3, -30, 4, -40}));
    EXPECT_EQ(net.results[0].info.data_layout(), nhwc);
}

TEST(GraphLayers, FlattenAndReshapeCopyNothing)
{
    Net net;
    net.stream << InputLayer(floats({2, 1, 2, 2}), given({1, 2, 3, 4, 5, 6, 7, 8})) << FlattenLayer();
    net.tap(net.output());
    net.stream << ReshapeLayer(TensorShape(2, 4));
    EXPECT_EQ(net.run(), (Values{1, 2, 3, 4, 5, 6, 7, 8}));
    EXPECT_EQ(text_of(net.results[0].info.tensor_shape()), "(4, 2)");
    EXPECT_EQ(text_of(net.results[1].info.tensor_shape()), "(2, 4)");
    EXPECT_EQ(net.operations(), "");
    EXPECT_EQ(net.stream.graph().arena_size(), 64U);
}

TEST(GraphLayers, Softmax)
{
    Net net;
    net.stream << InputLayer(floats({2, 2}), given({0, std::log(3.0), 5, 5})) << SoftmaxLayer(2);
    EXPECT_EQ(mismatch(net.run(), within({0.1, 0.9, 0.5, 0.5}, 1e-5)), "");
}

TEST(GraphLayers, WeightsHaveTheShapeOfTheirLayout)
{
    for (const DataLayout layout : {nhwc, nchw}) {
        std::string shapes;
        const auto note = [&] {
            return accessor([&](ITensor &tensor) {
                shapes += text_of(tensor.info()->tensor_shape());
                EXPECT_EQ(tensor.info()->data_layout(), layout);
                return true;
            });
        };
        Net net(layout);
        net.stream << InputLayer(net.image(8, 7, 6, 2), net.random())
                   << ConvolutionLayer(3, 2, 6, note(), note(), PadStrideInfo(), 2)
                   << DepthwiseConvolutionLayer(5, 4, note(), note(), PadStrideInfo(), 2)
                   << FullyConnectedLayer(7, note(), note());
        net.run();
        EXPECT_EQ(shapes, layout == nhwc ? "(4, 3, 2, 6)(6)(12, 5, 4)(12)(24, 7)(7)"
                                         : "(3, 2, 4, 6)(6)(5, 4, 12)(12)(24, 7)(7)");
        EXPECT_EQ(text_of(net.results[0].info.tensor_shape()), "(7, 2)");
    }
}

TEST(GraphLayers, QuantizeAndDequantize)
{
    Net net;
    net.stream << InputLayer(floats(TensorShape(4U)), given({-3, 0.3, 1.25, 500}))
               << QuantizationLayer(QuantizationInfo(0.5f, 10)) << ActivationLayer(ActivationLayerInfo(Activation::ABS))
               << DequantizationLayer();
    EXPECT_EQ(net.run(), (Values{3, 0.5, 1, 122.5}));
}

} // namespace
} // namespace arm_compute::test
