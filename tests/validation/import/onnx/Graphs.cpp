// Layout, fusion and folding.
#ifdef ARMATURE_HAS_PROTOZERO
#include "tests/validation/import/onnx/Writer.h"

#include <cmath>

namespace arm_compute::test::onnx {
namespace {

using graph::Session;

/// A 3x3 convolution of one square NCHW image, padded to keep its size.
Floats convolved(const Floats &x, const Floats &weights, int channels, int side)
{
    Floats y(x.size());
    for (int i = 0; i < int(y.size()); ++i)
        for (int k = 0; k < channels * 9; ++k) {
            const int row = i / side % side + k / 3 % 3 - 1, column = i % side + k % 3 - 1;
            if (std::min(row, column) >= 0 && std::max(row, column) < side)
                y[i] += x[(k / 9 * side + row) * side + column] * weights[i / side / side * channels * 9 + k];
        }
    return y;
}

TEST(OnnxLayout, TransposesImagesOnlyAtTheEnds)
{
    const Floats x = noise(100), first = noise(144, 2), second = noise(144, 3), factors{1, -2, 3, 0.5},
                 terms = noise(4, 4);
    Net net;
    const std::string pads = attribute("pads", {1, 1, 1, 1}), image = net.input("x", {1, 4, 5, 5});
    std::string y = net.node("Conv", {image, net.floats({4, 4, 3, 3}, first)}, pads);
    y = net.node("BatchNormalization", {y, net.floats({4}, factors), net.floats({4}, terms),
                                        net.floats({4}, Floats(4, 1)), net.floats({4}, Floats(4, 4 - 1e-5f))});
    const std::string hidden = net.node("Relu", {y});
    y = net.node("Add", {net.node("Conv", {hidden, net.floats({4, 4, 3, 3}, second)}, pads), hidden});
    Session session(net.output(net.node("Concat", {y, hidden}, attribute("axis", {1}))).load());
    EXPECT_EQ(operations(session), (Names{"Permute", "Convolution", "Convolution", "Concatenate", "Permute"}));

    Floats middle = convolved(x, first, 4, 5);
    for (size_t i = 0; i < 100; ++i) middle[i] = std::max(0.f, (middle[i] - 1) / 2 * factors[i / 25] + terms[i / 25]);
    Floats expected = convolved(middle, second, 4, 5);
    for (size_t i = 0; i < 100; ++i) expected[i] += middle[i];
    expected.insert(expected.end(), middle.begin(), middle.end());
    expect_near(run(session, {1, 4, 5, 5}, x), expected, 1e-3);
}

TEST(OnnxLayout, DropsTheTransposesOfAChannelsLastModel)
{
    Net net;
    std::string y = net.node("Transpose", {net.input("x", {1, 2, 2, 2})}, attribute("perm", {0, 3, 1, 2}));
    y = net.node("Conv", {y, net.floats({2, 2, 1, 1}, {1, 1, 1, -1})});
    Session session(net.output(net.node("Transpose", {y}, attribute("perm", {0, 2, 3, 1}))).load());
    EXPECT_EQ(operations(session), Names{"Convolution"});
    EXPECT_EQ(run(session, {1, 2, 2, 2}, {1, 2, 3, 5, 8, 13, 21, 34}), (Floats{3, -1, 8, -2, 21, -5, 55, -13}));
}

TEST(OnnxFolding, ComputesShapesForEachSymbolicSize)
{
    Net net;
    const std::string x = net.input("x", {-1, 2, 2});
    const std::string batch = net.node("Gather", {net.node("Shape", {x}), net.list({0})});
    const std::string shape = net.node("Concat", {batch, net.list({-1})}, attribute("axis", {0}));
    const std::string factor = net.node("Cast", {batch}, attribute("to", {Float}));
    const graph::Model model = net.output(net.node("Mul", {net.node("Reshape", {x, shape}), factor})).load();
    EXPECT_EQ(model.format(), "ONNX, opset 17");
    EXPECT_EQ(model.inputs()[0].shape, (Ints{-1, 2, 2}));
    EXPECT_EQ(model.inputs()[0].dimension_names, (Names{"n", "", ""}));
    EXPECT_EQ(model.operators()[1].inputs, Names{"t0"});

    Session session(model);
    for (const size_t size : {3, 2}) {
        EXPECT_EQ(run(session, {size, 2, 2}, Floats(size * 4, 2)), Floats(size * 4, float(2 * size)));
        EXPECT_EQ(session.output(model.outputs()[0].name).shape, (std::vector<size_t>{size, 4}));
        EXPECT_EQ(operations(session), Names{"Arithmetic"});
    }
}

TEST(OnnxFolding, ChoosesABranchByShape)
{
    Net net, one, many;
    const std::string x = net.input("x", {-1});
    one.prefix = "one", many.prefix = "many";
    one.output(one.node("Neg", {x})), many.output(many.node("Add", {x, many.scalar(1)}));
    const std::string is_one = net.node("Equal", {net.node("Shape", {x}), net.list({1})});
    const std::string branches = field(5, field(1, "then_branch") + field(6, one.graph)) +
                                 field(5, field(1, "else_branch") + field(6, many.graph));
    Session session(net.output(net.node("If", {is_one}, branches)).load());
    EXPECT_EQ(run(session, {1}, {4}), Floats{-4});
    EXPECT_EQ(run(session, {2}, {4, 5}), (Floats{5, 6}));
}

TEST(OnnxFolding, PlansAgainWhenAShapeOperandChanges)
{
    Net net;
    net.output(net.node("Tile", {net.input("x", {2}), net.input("repeats", {1}, Int64)}));
    Session session(net.load());
    const Floats x{1, 2};
    for (const int64_t repeats : {2, 0, 3})
        EXPECT_EQ(session.run({{DataType::F32, {2}, x.data()}, {DataType::S64, {1}, &repeats}})[0].shape[0],
                  size_t(2 * repeats));
}

TEST(OnnxFusion, FindsLayerNorm)
{
    const Floats x = noise(16), scale = noise(8, 2), shift = noise(8, 3);
    Net net;
    const std::string last = attribute("axes", {-1}), rows = net.input("x", {2, 8});
    const std::string centred = net.node("Sub", {rows, net.node("ReduceMean", {rows}, last)});
    const std::string variance = net.node("ReduceMean", {net.node("Pow", {centred, net.scalar(2)})}, last);
    std::string y = net.node("Div", {centred, net.node("Sqrt", {net.node("Add", {variance, net.scalar(0.25f)})})});
    y = net.node("Add", {net.node("Mul", {y, net.floats({8}, scale)}), net.floats({8}, shift)});
    Session session(net.output(y).load());
    EXPECT_EQ(operations(session), Names{"LayerNormalization"});

    Floats expected;
    for (size_t i = 0; i < 16; ++i) {
        float mean = 0, squares = 0;
        for (size_t k = i / 8 * 8; k < i / 8 * 8 + 8; ++k) mean += x[k] / 8, squares += x[k] * x[k] / 8;
        expected.push_back((x[i] - mean) / std::sqrt(squares - mean * mean + 0.25f) * scale[i % 8] + shift[i % 8]);
    }
    expect_near(run(session, {2, 8}, x), expected);
}

TEST(OnnxFusion, FindsGeluButNotWhatOnlyResemblesIt)
{
    const Floats x = noise(8);
    for (const float divisor : {std::sqrt(2.f), 1.5f}) {
        Net net;
        const std::string v = net.input("x", {8}), gate = net.node("Erf", {net.node("Div", {v, net.scalar(divisor)})});
        const std::string doubled = net.node("Mul", {v, net.node("Add", {gate, net.scalar(1)})});
        Session session(net.output(net.node("Mul", {doubled, net.scalar(0.5f)})).load());
        EXPECT_EQ(operations(session).size(), divisor == 1.5f ? 5u : 1u);
        Floats expected;
        for (const float number : x) expected.push_back(number * (1 + std::erf(number / divisor)) / 2);
        expect_near(run(session, {8}, x), expected);
    }
}

TEST(OnnxFusion, FindsAttentionAndReadsItsHeadsInPlace)
{
    constexpr size_t length = 5, heads = 2, features = 3, width = heads * features;
    const Floats x = noise(length * width), mask{0, -1, 0, -1e30f, 0};
    Net net;
    const std::string split =
        net.node("Reshape", {net.input("x", {1, length, width}), net.list({0, 0, heads, features})});
    const auto transposed = [&](const std::string &v, const Ints &order) {
        return net.node("Transpose", {v}, attribute("perm", order));
    };
    std::string y = net.node("MatMul", {transposed(split, {0, 2, 1, 3}), transposed(split, {0, 2, 3, 1})});
    y = net.node("Softmax", {net.node("Add", {net.node("Div", {y, net.scalar(2)}), net.floats({length}, mask)})});
    y = transposed(net.node("MatMul", {y, transposed(split, {0, 2, 1, 3})}), {0, 2, 1, 3});
    Session session(net.output(net.node("Reshape", {y, net.list({1, length, width})})).load());
    EXPECT_EQ(operations(session), Names{"Attention"});

    Floats expected;
    for (size_t i = 0; i < x.size(); ++i) {
        const size_t query = i / features * features, head = query % width;
        double total = 0, weighted = 0;
        for (size_t key = 0; key < length; ++key) {
            double score = mask[key];
            for (size_t f = 0; f < features; ++f) score += x[query + f] * x[key * width + head + f] / 2;
            total += std::exp(score), weighted += std::exp(score) * x[key * width + i % width];
        }
        expected.push_back(float(weighted / total));
    }
    expect_near(run(session, {1, length, width}, x), expected);
}

TEST(OnnxOperators, RunsBothDirectionsOfSequencesWithTheirOwnLengths)
{
    Net net;
    const std::string relus = field(5, field(1, "activations") + field(9, "Relu") + field(9, "Relu"));
    const Names inputs{net.input("x", {3, 2, 1}), net.floats({2, 1, 1}, {1, 1}), net.floats({2, 1, 1}, {1, 10}), "",
                       net.constant<int32_t>(Int32, {2}, {3, 2})};
    Session session(net.output(net.node("RNN", inputs, relus + text_attribute("direction", "bidirectional"))).load());
    EXPECT_EQ(run(session, {3, 2, 1}, {1, 4, 2, 5, 3, 6}), (Floats{1, 4, 321, 54, 3, 9, 32, 5, 6, 0, 3, 0}));
}

TEST(OnnxOperators, SpansTheLaterAxesWithAnOldSoftmax)
{
    for (const int64_t opset : {12, 13}) {
        Net net;
        net.opset = opset;
        Session session(net.output(net.node("Softmax", {net.input("x", {1, 2, 2})}, attribute("axis", {1}))).load());
        expect_near(run(session, {1, 2, 2}, Floats(4, 3)), Floats(4, opset == 12 ? 0.25f : 0.5f));
    }
}

TEST(OnnxOperators, ComputesInHalves)
{
    Net net;
    const std::string halves = net.node("Cast", {net.input("x", {1, 2})}, attribute("to", {Float16}));
    // The bits of 1, 2, -1 and 0.5, as a list rather than as raw bytes.
    const std::string weights = net.initializer(tensor_header(Float16, {2, 2}) + field(5, 0x3c00) + field(5, 0x4000) +
                                                field(5, 0xbc00) + field(5, 0x3800));
    Session session(
        net.output(net.node("Cast", {net.node("MatMul", {halves, weights})}, attribute("to", {Float}))).load());
    EXPECT_EQ(run(session, {1, 2}, {3.0001f, 4}), (Floats{-1, 8}));
}

} // namespace
} // namespace arm_compute::test::onnx
#endif
