#ifdef ARMATURE_HAS_PROTOZERO
#include "tests/validation/import/onnx/Writer.h"

namespace arm_compute::test::onnx {
namespace {

/// Two pixels of two channels, through a 1x1 convolution whose results are all whole levels.
struct QuantizedLayer {
    Net net;
    std::string x = net.input("x", {1, 2, 1, 2}), scale = net.scalar(0.5f),
                zero = net.constant<uint8_t>(Uint8, {}, {100});
    std::string weights = net.constant<int8_t>(Int8, {2, 2, 1, 1}, {4, -8, 1, 3}), scales = net.floats({2}, {0.25f, 2});
    std::string bias = net.constant<int32_t>(Int32, {2}, {8, -2});

    std::string quantized(const std::string &v) { return net.node("QuantizeLinear", {v, scale, zero}); }
    std::string real(const std::string &v) { return net.node("DequantizeLinear", {v, scale, zero}); }
    std::string convolved(const std::string &weight_zeros)
    {
        const std::string first = attribute("axis", {0});
        return net.node("Conv",
                        {real(quantized(x)), net.node("DequantizeLinear", {weights, scales, weight_zeros}, first),
                         net.node("DequantizeLinear", {bias, net.floats({2}, {0.125f, 1})}, first)});
    }

    void expect(const std::string &levels, const Floats &expected, bool is_eight_bit)
    {
        graph::Session session(net.output(real(levels)).load());
        EXPECT_EQ(run(session, {1, 2, 1, 2}, {1, -2, 3, 0.5f}), expected);
        size_t convolutions = 0;
        for (const graph::StepInfo &step : session.steps()) {
            convolutions += step.operation == "Convolution";
            if (step.operation != "Quantize" && step.operation != "Dequantize" && step.operation != "Permute") {
                EXPECT_EQ(step.output_bytes, expected.size() * (is_eight_bit ? 1 : 4)) << step.operation;
            }
            EXPECT_NE(step.operation, "Activation");
        }
        EXPECT_EQ(convolutions, 1u);
    }
};

TEST(OnnxQuantized, RunsQdqLayersInEightBits)
{
    QuantizedLayer layer;
    const std::string y = layer.real(layer.quantized(layer.net.node("Relu", {layer.convolved("")})));
    layer.expect(layer.quantized(layer.net.node("Add", {y, y})), {0, 0, 36, 0}, true);
}

TEST(OnnxQuantized, RunsQLinearLayersInEightBits)
{
    QuantizedLayer layer;
    const std::string &scale = layer.scale, &zero = layer.zero;
    const std::string y =
        layer.net.node("QLinearConv", {layer.quantized(layer.x), scale, zero, layer.weights, layer.scales,
                                       layer.net.constant<int8_t>(Int8, {2}, {0, 0}), scale, zero, layer.bias});
    layer.expect(layer.net.node("QLinearAdd", {y, scale, zero, y, scale, zero, scale, zero}, field(7, "com.microsoft")),
                 {-8, -4, 36, -6}, true);
}

TEST(OnnxQuantized, UsesFloatsForWeightsWithAZeroPointForEachChannel)
{
    QuantizedLayer layer;
    layer.expect(layer.quantized(layer.convolved(layer.net.constant<int8_t>(Int8, {2}, {4, 1}))), {-8, -0.5f, 10, 0},
                 false);
}

TEST(OnnxQuantized, RoundsTiesToEvenAndSaturates)
{
    Net net;
    const std::string zero = net.constant<int8_t>(Int8, {}, {1});
    graph::Session session(
        net.output(net.node("QuantizeLinear", {net.input("x", {6}), net.scalar(2), zero}), Int8).load());
    const Floats x{1, 3, 5, -1, 1000, -1000};
    EXPECT_EQ(elements_of<int8_t>(session.run({{DataType::F32, {6}, x.data()}})[0]),
              (std::vector<int8_t>{1, 3, 3, 1, 127, -128}));
}

TEST(OnnxQuantized, KeepsIntegerSumsExactPastWhatFloatsHold)
{
    constexpr int64_t depth = 601;
    const std::vector<uint8_t> x(depth, 255), weights(depth, 254);
    for (const bool convolves : {false, true}) {
        Net net;
        const Names inputs{net.input("x", convolves ? Ints{1, depth, 1} : Ints{1, 1, depth}, Uint8),
                           net.constant(Uint8, {1, depth, 1}, weights), net.input("zero", {}, Uint8),
                           net.constant<uint8_t>(Uint8, {}, {1})};
        graph::Session session(net.output(net.node(convolves ? "ConvInteger" : "MatMulInteger", inputs), Int32).load());
        const uint8_t zero = 2;
        const std::vector<size_t> shape{1, convolves ? x.size() : 1, convolves ? 1 : x.size()};
        EXPECT_EQ(elements_of<int32_t>(session.run({{DataType::U8, shape, x.data()}, {DataType::U8, {}, &zero}})[0]),
                  std::vector<int32_t>{depth * 253 * 253});
    }
}

} // namespace
} // namespace arm_compute::test::onnx
#endif
