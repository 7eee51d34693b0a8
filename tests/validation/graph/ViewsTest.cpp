#include "tests/validation/graph/Net.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

/// Returns the operations that run, having compared every output with that of a graph that copies.
std::string operations_with_views(DataLayout layout, const Build &build)
{
    Net copying(layout), viewing(layout);
    copying.config.use_transition_memory_manager = false;
    for (Net *net : {&copying, &viewing}) {
        build(*net);
        net->run();
        net->stream.run();
    }
    EXPECT_EQ(viewing.results.size(), copying.results.size());
    for (size_t i = 0; i < copying.results.size(); ++i)
        EXPECT_EQ(viewing.results.at(i).values, copying.results[i].values);
    return viewing.operations();
}

SubStream after(SubStream branch, ILayer &&layer)
{
    branch << layer;
    return branch;
}

ActivationLayer scaled(float factor)
{
    return {ActivationLayerInfo(Activation::LINEAR, factor, 1)};
}

TEST(GraphViews, AConcatenationCopiesOnlyIfItsPartsInterleaveOrAreMisaligned)
{
    const auto operations = [](DataLayout layout, size_t side, size_t batches) {
        return operations_with_views(layout, [&](Net &net) {
            net.stream << InputLayer(net.image(2, side, side, batches), net.random());
            net.stream << ConcatLayer(after(net.branch(), scaled(2)), after(net.branch(), scaled(3)));
        });
    };
    EXPECT_EQ(operations(DataLayout::NCHW, 4, 1), "Activation Activation");
    EXPECT_EQ(operations(DataLayout::NHWC, 4, 1), "Activation Activation Concatenate");
    EXPECT_EQ(operations(DataLayout::NCHW, 4, 2), "Activation Activation Concatenate");
    EXPECT_EQ(operations(DataLayout::NCHW, 3, 1), "Activation Activation Concatenate");
}

TEST(GraphViews, InputsRepeatsAndOtherScalesAreCopied)
{
    const auto operations = [](const Build &join) {
        return operations_with_views(DataLayout::NCHW, [&](Net &net) {
            net.stream << InputLayer(net.image(1, 8, 8), net.random());
            join(net);
        });
    };
    EXPECT_EQ(operations([](Net &net) { net.stream << ConcatLayer(after(net.branch(), relu()), net.branch()); }),
              "Activation Concatenate");
    EXPECT_EQ(operations([](Net &net) {
                  net.stream << relu();
                  net.stream << ConcatLayer(net.branch(), net.branch());
              }),
              "Activation Concatenate");
    EXPECT_EQ(operations([](Net &net) {
                  net.stream << ConcatLayer(after(net.branch(), QuantizationLayer(QuantizationInfo(0.01f, 128))),
                                            after(net.branch(), QuantizationLayer(QuantizationInfo(0.02f, 100))));
              }),
              "Quantize Quantize Concatenate");
}

TEST(GraphViews, ASliceCopiesUnlessItIsOneAlignedRun)
{
    const auto operations = [](const Coordinates &starts, const Coordinates &ends, const BiStrides &steps) {
        return operations_with_views(DataLayout::NCHW, [&](Net &net) {
            net.stream << InputLayer(floats({32, 4, 3}), net.random()) << StridedSliceLayer(starts, ends, steps, {});
        });
    };
    EXPECT_EQ(operations({0, 0, 1}, {32, 4, 3}, {}), "");
    EXPECT_EQ(operations({0, 1, 2}, {32, 3, 3}, {}), "");
    EXPECT_EQ(operations({16, 3, 1}, {21, 4, 2}, {}), "");
    EXPECT_EQ(operations({15, 3, 1}, {21, 4, 2}, {}), "Slice");
    EXPECT_EQ(operations({0, 1, 0}, {32, 3, 2}, {}), "Slice");
    EXPECT_EQ(operations({0, 0, 0}, {32, 4, 3}, {1, 1, 2}), "Slice");
}

TEST(GraphViews, RandomJoinsAndCutsGiveWhatCopiesGive)
{
    for (uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        operations_with_views(DataLayout::NCHW, [&](Net &net) {
            Random random(seed);
            std::vector<SubStream> tails{net.input(net.image(1, 4, 4), net.random())};
            const auto any = [&] { return tails[tails.size() - random.between(1, std::min<size_t>(tails.size(), 4))]; };
            const auto plane = [&](const SubStream &joined, size_t planes) {
                const int first = int(random.between(0, planes - 1));
                return after(joined, SliceLayer({0, 0, first}, {-1, -1, first + 1}));
            };
            for (int i = 0; i < 12; ++i) {
                SubStream next = any();
                switch (random.between(0, 4)) {
                case 0: next << scaled(0.5f); break;
                case 1: next << EltwiseLayer(SubStream(next), any(), EltwiseOperation::Sub); break;
                case 2: net.output().create_layer(next); break;
                default:
                    const size_t planes = random.between(2, 3);
                    if (random.one_in(2)) next << scaled(-1);
                    for (size_t count = 1; count < planes; ++count)
                        next << ConcatLayer(SubStream(next), random.one_in(3) ? any() : after(any(), scaled(2)));
                    if (random.one_in(2)) next << scaled(0.25f);
                    tails.push_back(plane(next, planes));
                    next = plane(next, planes);
                }
                tails.push_back(next);
            }
            net.stream << EltwiseLayer(any(), SubStream(tails.back()), EltwiseOperation::Add);
        });
    }
}

} // namespace
} // namespace arm_compute::test
