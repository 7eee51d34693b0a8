#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

template <bool logarithm>
void check(TestTensor &input, float beta, int axis, Random &random)
{
    TestTensor output(*input.info(), Storage::any(random));
    const size_t dimension = size_t(axis < 0 ? axis + int(input.shape().num_dimensions()) : axis);
    const Expected expected = softmax_reference(input, beta, dimension, logarithm);
    const auto run = [&](ITensor *target) { run_once<NESoftmaxLayerGeneric<logarithm>>(&input, target, beta, axis); };
    EXPECT_EQ(mismatch_anywhere(output, expected, [&] { run(&output); }), "") << "axis " << axis;

    const std::vector<double> saved = input.values();
    run(&input);
    EXPECT_EQ(mismatch(input, expected), "") << "in place, axis " << axis;
    input.assign(saved);
}

TEST(Softmax, MatchesTheReferenceAlongAnyAxis)
{
    Random random(1);
    for (size_t trial = 0; trial < 60; ++trial) {
        const size_t rank = trial % 5 + 1;
        TestTensor input(random.shape(rank, rank < 3 ? 37 : 5), DataType::F32, DataLayout::NCHW, Storage::any(random));
        input.fill(random, -20, 20);
        const int axis =
            random.one_in(4) ? -int(random.between(1, input.shape().num_dimensions())) : int(random.between(0, rank));
        const float beta = random.pick({1.f, 0.4f, -1.5f, 0.f});
        check<false>(input, beta, axis, random);
        check<true>(input, beta, axis, random);
    }
}

TEST(Softmax, SplitsALargeTensorBetweenThreads)
{
    Random random(2);
    TestTensor input(TensorShape(193U, 211U));
    input.fill(random, -5, 5);
    for (const int axis : {0, 1}) check<false>(input, 1.f, axis, random);
}

TEST(Softmax, TakesMaskedAndHugeInputs)
{
    Random random(3);
    TestTensor input(TensorShape(3U, 3U));
    input.assign({-HUGE_VAL, 1, 2, 1e30, 1e30, -1e30, -1e4, -HUGE_VAL, -1e4});
    for (const int axis : {0, 1}) {
        check<false>(input, 1.f, axis, random);
        check<true>(input, 1.f, axis, random);
    }
}

} // namespace
} // namespace arm_compute::test
