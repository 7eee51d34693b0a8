#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Activations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(Activation, MatchesTheDefinitionWithAnyStrides)
{
    Random random(1);
    for (const ActivationLayerInfo &activation : all_activations()) {
        for (const TensorShape &shape : {random.shape(6, 3), random.shape(3, 12), TensorShape(2100U, 2U)}) {
            TestTensor input(shape, DataType::F32, DataLayout::NHWC, Storage::any(random)),
                output(*input.info(), Storage::any(random));
            input.fill(random, -6, 6);
            const Expected expected = activated(activation, within(input.values()), input.type());
            ASSERT_EQ(
                mismatch_anywhere(output, expected, [&] { run_once<NEActivationLayer>(&input, &output, activation); }),
                "")
                << int(activation.activation());
            run_once<NEActivationLayer>(&input, nullptr, activation);
            ASSERT_EQ(mismatch(input, expected), "") << "in place";
        }
    }
}

TEST(Activation, SplitsALargeTensorBetweenThreads)
{
    Random random(2);
    TestTensor input(TensorShape(301U, 203U)), output(*input.info(), {Gaps::BetweenRows});
    input.fill(random);
    const ActivationLayerInfo gelu(ActivationFunction::GELU);
    EXPECT_EQ(mismatch_anywhere(output, activated(gelu, within(input.values()), input.type()),
                                [&] { run_once<NEActivationLayer>(&input, &output, gelu); }),
              "");
}

std::string mismatch_of(const ActivationLayerInfo &activation, const std::vector<double> &inputs,
                        const std::vector<double> &outputs)
{
    TestTensor input(TensorShape(inputs.size())), output(*input.info());
    input.assign(inputs);
    return mismatch_anywhere(output, within(outputs),
                             [&] { run_once<NEActivationLayer>(&input, &output, activation); });
}

TEST(Activation, LogisticSaturatesExactly)
{
    EXPECT_EQ(mismatch_of({ActivationFunction::LOGISTIC}, {-110.6, -HUGE_VAL, 0, 110.6, HUGE_VAL}, {0, 0, 0.5, 1, 1}),
              "");
}

TEST(Activation, TanhSaturatesExactly)
{
    EXPECT_EQ(mismatch_of({ActivationFunction::TANH, 1.f, 1.f}, {0, 10, 20, 30, 40, 50, 60, 70, 80, 90},
                          {0, 1, 1, 1, 1, 1, 1, 1, 1, 1}),
              "");
}

TEST(Activation, IgnoresParametersThatAFunctionDoesNotHave)
{
    EXPECT_EQ(mismatch_of({ActivationFunction::RELU, 1.f, -1.f}, {-2, 2}, {0, 2}), "");
    EXPECT_EQ(mismatch_of({ActivationFunction::BOUNDED_RELU, 1.f, -1.f}, {-2, 2}, {0, 1}), "");
    EXPECT_EQ(mismatch_of({}, {-2, 2}, {-2, 2}), "");
}

} // namespace
} // namespace arm_compute::test
