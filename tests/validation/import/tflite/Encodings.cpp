// The ways in which a file stores numbers. tests/litert compares every operator with LiteRT.
#ifdef ARMATURE_HAS_FLATBUFFERS
#include "tests/validation/import/tflite/Writer.h"

namespace arm_compute::test::tflite {
namespace {

TEST(TfliteTypes, Int8ConvolutionHasAScaleForEachFilter)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, 1, 2, 2}, Int8, {0.5f}, -1});
    // The filters are (1, 2) and (-1, 0.5), and their biases 1 and -1.
    const int32_t filters = graph.constant({"", {2, 1, 1, 2}, Int8, {1, 0.25f}}, std::vector<int8_t>{1, 2, -4, 2});
    const int32_t bias = graph.constant({"", {2}, Int32, {0.5f, 0.125f}}, Ints{2, -8});
    constexpr int32_t relu6 = 3;
    graph.outputs = {graph.apply(Conv2D, {x, filters, bias}, {1, {0, 1, 1, relu6}}, {"y", {}, Int8, {0.25f}, 10})};
    const graph::Model model = load(graph);
    EXPECT_EQ(model.outputs()[0].quantization, QuantizationInfo(0.25f, 10));

    // The pixels are (1, 0.5) and (-1, 4), which give (3, -1.75) and (8, 2) before the clamp.
    const std::vector<int8_t> pixels{1, 0, -3, 7};
    graph::Session session(model);
    const graph::TensorView &y = session.run({{DataType::S8, {1, 1, 2, 2}, pixels.data()}})[0];
    EXPECT_EQ(y.data_type, DataType::S8);
    EXPECT_EQ(values_of<int8_t>(y), (std::vector<int8_t>{22, 10, 34, 18}));
}

TEST(TfliteTypes, Uint8WeightsHaveAZeroPoint)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, 2}, UInt8, {1}, 100});
    const int32_t matrix = graph.constant({"", {2, 2}, UInt8, {0.5f}, 200}, std::vector<uint8_t>{202, 204, 190, 200});
    graph.outputs = {graph.apply(FullyConnected, {x, matrix}, {}, {"y", {}, UInt8, {1}, 50})};
    const std::vector<uint8_t> row{103, 99};
    graph::Session session(load(graph));
    EXPECT_EQ(values_of<uint8_t>(session.run({{DataType::U8, {1, 2}, row.data()}})[0]), (std::vector<uint8_t>{51, 35}));
}

TEST(TfliteTypes, HalfWeightsAreWidenedWhileLoading)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, 2}});
    const int32_t halves = graph.constant({"", {1, 2}, Float16}, std::vector<uint16_t>{0x3800, 0xC000}); // 0.5 and -2
    graph.outputs = {graph.apply(FullyConnected, {x, graph.apply(Dequantize, {halves})})};
    graph::Session session(load(graph));
    EXPECT_EQ(run(session, {1, 2}, {8, 1}), Floats{2});
    EXPECT_EQ(session.steps().size(), 1u);
}

TEST(TfliteTypes, DynamicRangeWeightsMeetFloats)
{
    for (const int32_t code : {FullyConnected, Conv2D}) {
        Subgraph graph;
        const Ints shape = code == Conv2D ? Ints{2, 1, 1, 2} : Ints{2, 2};
        const int32_t x = graph.input({"x", {1, 1, 1, 2}});
        const int32_t matrix = graph.constant({"", shape, Int8, {0.5f, 2}}, std::vector<int8_t>{2, 4, -1, 3});
        graph.outputs = {graph.apply(code, {x, matrix, graph.floats({2}, {1, 0})}, {1, {0, 1, 1}})};
        graph::Session session(load(graph));
        // Rounding this input to 8 bits loses nothing.
        expect_near(run(session, {1, 1, 1, 2}, {127, -3}), {122, -272}, 1e-3f);
    }
}

TEST(TfliteOperators, MediaPipesTransposedConvolutionAddsABias)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, 1, 2, 1}});
    graph.outputs = {graph.apply(Custom, {x, graph.floats({1, 2, 2, 1}, {1, 2, 3, 4}), graph.floats({1}, {0.5f})})};
    graph.operators[0].custom_name = "Convolution2DTransposeBias";
    graph.operators[0].custom_options = bytes_of(Ints{1, 2, 2});
    graph::Session session(load(graph));
    EXPECT_EQ(run(session, {1, 1, 2, 1}, {1, 10}), (Floats{1.5f, 2.5f, 10.5f, 20.5f, 3.5f, 4.5f, 30.5f, 40.5f}));
}

TEST(TfliteOperators, SuppressionKeepsTheBestOfBoxesThatOverlap)
{
    Subgraph graph;
    const int32_t boxes = graph.floats({4, 4}, {0, 0, 2, 2, 0, 0.1f, 2, 2, 5, 5, 6, 6, 8, 8, 9, 9});
    const Ints operands{boxes, graph.input({"scores", {4}}), graph.list({3}), graph.floats({}, {0.5f}),
                        graph.floats({}, {0.2f})};
    graph.outputs = {graph.add({"picks", {}, Int32}), graph.add({"count", {}, Int32})};
    graph.operators.push_back({NonMaxSuppression, operands, graph.outputs});
    graph::Session session(load(graph));
    const Floats scores{0.6f, 0.7f, 0.9f, 0.1f};
    session.run({view({4}, scores)});
    EXPECT_EQ(values_of<int32_t>(session.output("picks")), (Ints{2, 1, 0}));
    EXPECT_EQ(values_of<int32_t>(session.output("count")), Ints{2});
}

} // namespace
} // namespace arm_compute::test::tflite
#endif
