#ifdef ARMATURE_HAS_FLATBUFFERS
#include "tests/validation/import/tflite/Writer.h"

namespace arm_compute::test::tflite {
namespace {

/// Feeds one number a run, to two sessions, and again after a reset.
void expect_series(const graph::Model &model, const Floats &inputs, const Floats &expected)
{
    graph::Session first(model), second(model);
    for (graph::Session *session : {&first, &second, &first}) {
        Floats found;
        for (const float input : inputs) found.push_back(run(*session, {1, 1}, {input}).at(0));
        EXPECT_EQ(found, expected);
        if (session == &second) first.reset_state();
    }
}

TEST(TfliteState, OfAnRnnLastsUntilItIsReset)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, 1}});
    // h = 2 x + h / 2 + 1
    graph.outputs = {graph.apply(Rnn, {x, graph.floats({1, 1}, {2}), graph.floats({1, 1}, {0.5f}),
                                       graph.floats({1}, {1}), graph.variable({1, 1})})};
    expect_series(load(graph), {1, 2, 0}, {3, 6.5f, 4.25f});
}

TEST(TfliteState, OfAnSvdfIsItsLastInputs)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, 1}}), times = graph.floats({1, 3}, {100, 10, 1});
    graph.outputs = {graph.apply(Svdf, {x, graph.floats({1, 1}, {1}), times, -1, graph.variable({1, 3})}, {6, {1}})};
    expect_series(load(graph), {1, 2, 3, 4}, {1, 12, 123, 234});
}

TEST(TfliteState, OfAVariableStartsAsItsInitializerSays)
{
    Subgraph graph, initializer;
    const int32_t x = graph.input({"x", {1, 1}}), handle = graph.apply(VarHandle, {}, {}, {"", {}, Resource});
    graph.operators.insert(graph.operators.begin(), {CallOnce, {}, {}, {103, {1}}});
    graph.outputs = {graph.apply(Add, {x, graph.apply(ReadVariable, {handle})})};
    graph.operators.push_back({AssignVariable, {handle, graph.outputs[0]}, {}});
    const Ints operands{initializer.apply(VarHandle, {}, {}, {"", {}, Resource}), initializer.floats({1, 1}, {100})};
    initializer.operators.push_back({AssignVariable, operands, {}});
    expect_series(load(Writer().write({graph, initializer})), {1, 2, 3}, {101, 103, 106});
}

TEST(TfliteState, OfAnLstmPassesBetweenPlansForOtherLengths)
{
    Subgraph graph;
    Ints operands{graph.input({"x", {1, -1, 2}})};
    for (int i = 0; i < 8; ++i) operands.push_back(weights(graph, {3, i < 4 ? 2 : 3}));
    operands.resize(12, -1);
    for (int i = 0; i < 4; ++i) operands.push_back(weights(graph, {3}));
    operands.insert(operands.end(), {-1, -1, graph.variable({1, 3}), graph.variable({1, 3})});
    constexpr int32_t tanh = 4;
    graph.outputs = {graph.apply(SequenceLstm, operands, {71, {tanh}})};

    graph::Session session(load(graph));
    const Floats x = noise(8, 1), whole = run(session, {1, 4, 2}, x);
    session.reset_state();
    expect_near(run(session, {1, 1, 2}, x), {whole.begin(), whole.begin() + 3}, 1e-6f);
    expect_near(run(session, {1, 3, 2}, {x.begin() + 2, x.end()}), {whole.begin() + 3, whole.end()}, 1e-6f);
    EXPECT_NE(run(session, {1, 4, 2}, x), whole);
}

TEST(TfliteState, FollowsALongSequenceAndRefusesOnePastTheLimit)
{
    Subgraph graph;
    const int32_t x = graph.input({"x", {1, -1, 1}}), one = graph.floats({1, 1}, {1});
    graph.outputs = {graph.apply(SequenceRnn, {x, one, one, -1, graph.variable({1, 1})})};
    graph::Session session(load(graph));
    Floats counts(300);
    std::iota(counts.begin(), counts.end(), 1.f);
    EXPECT_EQ(run(session, {1, counts.size(), 1}, Floats(counts.size(), 1)), counts);
    const auto too_long = [&] { session.prepare({{DataType::F32, {1, 400'000, 1}, nullptr}}); };
    EXPECT_EQ(unless_refused("400000 steps needs more than the limit of 500000 nodes", too_long), "");
}

} // namespace
} // namespace arm_compute::test::tflite
#endif
