#include "arm_compute/runtime/Tensor.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/graph/Net.h"

#include <gtest/gtest.h>

#include <sstream>

namespace arm_compute::test {
namespace {

using graph::GraphBuilder;
using graph::NodeID;

class GraphWithoutStream : public testing::Test {
protected:
    static graph::NodeParams named(const char *name = "") { return {name, Target::NEON}; }

    NodeID input(const TensorDescriptor &descriptor, const Values &values)
    {
        return GraphBuilder::add_input_node(graph_, named("x"), descriptor, given(values));
    }

    void output(NodeID node, size_t index = 0)
    {
        GraphBuilder::add_output_node(graph_, named(), {node, index}, accessor([this](ITensor &tensor) {
                                          results_.push_back(values_of(tensor));
                                          shape_ = tensor.info()->tensor_shape();
                                          return false;
                                      }));
    }

    const std::vector<Values> &run()
    {
        manager_.finalize_graph(graph_, context_, passes_, Target::NEON);
        manager_.execute_graph(graph_);
        return results_;
    }

    /// (2 x + 1 - 3) / 2 * 4 + 5, and a ReLU.
    NodeID fusable_chain()
    {
        NodeID node = input(floats({1, 2}), {3, -7});
        node = GraphBuilder::add_convolution_node(graph_, named("conv"), {node, 0}, Size2D(1, 1), 1, PadStrideInfo(), 1,
                                                  graph::ConvolutionMethod::Default, FastMathHint::Disabled, given({2}),
                                                  given({1}));
        node = GraphBuilder::add_batch_normalization_node(graph_, named(), {node, 0}, 0, given({3}), given({4}),
                                                          given({5}), given({4}));
        return GraphBuilder::add_activation_node(graph_, named("relu"), {node, 0}, {Activation::RELU});
    }

    std::string dot() const
    {
        std::ostringstream text;
        graph::DotGraphPrinter().print(graph_, text);
        return text.str();
    }

    graph::Graph graph_{0, "a \"net\""};
    graph::GraphContext context_;
    graph::GraphManager manager_;
    graph::PassManager passes_ = graph::create_default_pass_manager(Target::NEON, context_.config());
    std::vector<Values> results_;
    TensorShape shape_;
};

TEST_F(GraphWithoutStream, RunsWithTheDefaultPasses)
{
    output(fusable_chain());
    EXPECT_EQ(run().at(0), (Values{13, 0}));
    EXPECT_EQ(graph_.steps().size(), 1U);
}

TEST_F(GraphWithoutStream, RunsOnlyThePassesThatItIsGiven)
{
    struct Calling final : graph::IGraphMutator {
        void mutate(graph::Graph & /*graph*/) override { action(); }
        MutationType type() const override { return MutationType::IR; }
        const char *name() override { return "Calling"; }
        std::function<void()> action;
    };
    auto own = std::make_unique<Calling>();
    own->action = [this, last = fusable_chain()] { output(last); };
    passes_.clear();
    passes_.append(std::move(own));
    passes_.append(std::make_unique<Calling>(), false);
    EXPECT_EQ(passes_.pass(1), nullptr);
    EXPECT_EQ(run().at(0), (Values{13, 0}));
    EXPECT_EQ(graph_.steps().size(), 3U);
}

TEST_F(GraphWithoutStream, SplitsAndJoins)
{
    const NodeID split =
        GraphBuilder::add_split_node(graph_, named(), {input(floats({3, 2}), {1, 2, 3, 4, 6, 8}), 0}, 3);
    output(split, 2);
    output(GraphBuilder::add_elementwise_node(graph_, named(), {split, 1}, {split, 0}, EltwiseOperation::Sub));
    output(GraphBuilder::add_concatenate_node(graph_, named(), {{split, 2}, {split, 0}}, DataLayoutDimension::CHANNEL));
    output(GraphBuilder::add_stack_node(graph_, named(), {{split, 1}}, 0));
    EXPECT_EQ(run(), (std::vector<Values>{{3, 8}, {1, 2}, {3, 1, 8, 4}, {2, 6}}));
    EXPECT_EQ(shape_[2], 2U);
}

TEST_F(GraphWithoutStream, LayersMayShareWeights)
{
    const NodeID weights = GraphBuilder::add_const_node(graph_, named(), floats({2, 2}), given({1, 1, 1, -1}));
    const NodeID bias = GraphBuilder::add_const_node(graph_, named(), floats({2}), given({10, 20}));
    NodeID node = input(floats({2}), {3, 1});
    for (const NodeID added : {graph::EmptyNodeID, bias, graph::EmptyNodeID})
        node = GraphBuilder::add_fully_connected_layer(graph_, named(), {node, 0}, 2, weights, added);
    output(node);
    EXPECT_EQ(run().at(0), (Values{38, -6}));
}

TEST_F(GraphWithoutStream, HasTheDetectionLayers)
{
    const NodeID image = input(floats({2, 2}, DataLayout::NCHW), {3, 3, 3, 3});
    const NodeID region = input(floats({5}, DataLayout::NCHW), {0, 0, 0, 1, 1});
    output(GraphBuilder::add_roi_align_node(graph_, named(), {image, 0}, {region, 0}, {1, 1, 1}));
    const NodeID box = input(floats({4}), {2, 2, 5, 5}), deltas = input(floats({4}), {0.5, 0, 0, 0});
    output(GraphBuilder::add_bounding_box_transform_node(graph_, named(), {box, 0}, {deltas, 0}, {20, 20, 1}));
    EXPECT_EQ(run(), (std::vector<Values>{{3}, {4, 2, 8, 6}}));
}

TEST_F(GraphWithoutStream, RefusesWithTheCause)
{
    const NodeID x = input(floats({4}), {1, 2, 3, 4});
    const auto split = [&](graph::NodeIdxPair source, unsigned parts, unsigned axis = 0) {
        return GraphBuilder::add_split_node(graph_, named("cut"), source, parts, axis);
    };
    EXPECT_EQ(unless_refused("\"cut\": it reads node 9", [&] { split({9, 0}, 2); }), "");
    EXPECT_EQ(unless_refused("index is 1, but the layer before has only result 0", [&] { split({x, 1}, 2); }), "");
    EXPECT_EQ(unless_refused("only results 0 to 1", [&] { output(split({x, 0}, 2), 2); }), "");
    EXPECT_EQ(unless_refused("num_splits is 3", [&] { split({x, 0}, 3); }), "");
    EXPECT_EQ(unless_refused("axis is 6", [&] { split({x, 0}, 1, 6); }), "");
    EXPECT_EQ(unless_refused("not finalized", [&] { manager_.execute_graph(graph_); }), "");
    output(x);
    run();
    manager_.invalidate_graph(graph_);
    EXPECT_EQ(unless_refused("invalidated", [&] { manager_.execute_graph(graph_); }), "");
    EXPECT_EQ(unless_refused("already finalized", [&] { run(); }), "");
}

TEST_F(GraphWithoutStream, PrintsAsDotWithNamesAsText)
{
    output(GraphBuilder::add_softmax_node(graph_, named("\"];\\N&lt;\n"), {input(floats({2, 3}), {}), 0}));
    EXPECT_EQ(dot(), R"(digraph "a \"net\"" {
  node [shape=box];
  n0 [shape=ellipse, label="Input\nx\nF32 2x3"];
  n1 [label="Softmax\n\"];\\N&amp;lt; \nF32 2x3"];
  n0 -> n1;
  n2 [shape=ellipse, label="Output\nF32 2x3"];
  n1 -> n2;
}
)");
}

TEST_F(GraphWithoutStream, PrintsWhatThePassesLeft)
{
    output(fusable_chain());
    EXPECT_NE(dot().find("Activation"), std::string::npos);
    run();
    EXPECT_EQ(dot().find("Activation"), std::string::npos);
    EXPECT_NE(dot().find("conv+relu"), std::string::npos);
}

TEST(GraphPrintLayer, ShowsAResultThatWouldBeFusedAway)
{
    Net net;
    std::ostringstream text;
    net.stream << InputLayer(floats({2, 2}), given({1, -20, 0.25, 4})) << ActivationLayer({Activation::LINEAR, 2, 0})
               << PrintLayer(text);
    EXPECT_EQ(unless_refused("no OutputLayer", [&] { net.stream.finalize(Target::NEON, {}); }), "");
    net.stream << relu();
    EXPECT_EQ(net.run(), (Values{2, 0, 0.5, 8}));
    EXPECT_EQ(text.str(), "  2 -40 \n0.5   8 \n\n");
}

TEST(GraphPrintLayer, TakesAFormatAndATransform)
{
    Tensor other;
    other.allocator()->init(TensorInfo(TensorShape(2, 1, 2), 1, DataType::S8));
    other.info()->extend_padding(PaddingSize(0, 1, 0, 0));
    other.allocator()->allocate();
    std::copy_n("\x01\xfe\x09\x03\x04\x09", 6, other.buffer());

    using Format = IOFormatInfo;
    Net net;
    std::ostringstream text;
    net.stream << InputLayer(floats({2}), given({0.1, 12.345}))
               << PrintLayer(text, {Format::PrintRegion::NoPadding, Format::PrecisionType::Custom, 3, false, ",", "|"})
               << PrintLayer(text, {Format::PrintRegion::NoPadding, Format::PrecisionType::Full, 3, false, ",", "|"})
               << PrintLayer(text, {}, [&](ITensor *) { return &other; });
    net.run();
    other.print(text, {Format::PrintRegion::Full});
    EXPECT_EQ(text.str(), "0.1,12.3,||0.100000001,12.3450003,|| 1 -2 \n\n3 4 \n\n 1 -2  9 \n\n3 4 9 \n\n");
}

} // namespace
} // namespace arm_compute::test
