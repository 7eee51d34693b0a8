// The operators without a matrix product, in F16 and 8 bits.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Activations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TensorInfo signed_bytes(const TensorShape &shape, float scale, int offset = 0)
{
    return {shape, 1, DataType::QASYMM8_SIGNED, QuantizationInfo(scale, offset)};
}

TEST(NarrowActivation, MatchesTheDefinition)
{
    Random random(1);
    for (const DataType type : narrow_types) {
        for (const ActivationLayerInfo &activation : all_activations()) {
            TestTensor input(any_info({101U, 3U}, type, random, 5), Storage::any(random));
            TestTensor output(any_info(input.shape(), type, random, 3), Storage::any(random));
            input.fill(random, -6, 6);
            Expected expected = held_by(output, activated(activation, within(input.values()), type));
            // A table has the nearest level.
            for (Approximate &each : expected) each.tolerance -= 0.499 * output.step();
            ASSERT_EQ(
                mismatch_anywhere(output, expected, [&] { run_once<NEActivationLayer>(&input, &output, activation); }),
                "")
                << int(type) << " function " << int(activation.activation());
        }
    }
}

TEST(NarrowActivation, F16TanhOf4To12DoesNotOverflow)
{
    TestTensor input(TensorShape(9U), DataType::F16), output(*input.info());
    input.assign({4, 5, 6, 7, 8, 9, 10, 11, 12});
    const ActivationLayerInfo tanh(ActivationFunction::TANH, 1.f, 1.f);
    EXPECT_EQ(mismatch_anywhere(output, within({1 - 0x1p-11, 1, 1, 1, 1, 1, 1, 1, 1}),
                                [&] { run_once<NEActivationLayer>(&input, &output, tanh); }),
              "");
}

template <typename Function, typename... Arguments>
QuantizationInfo inferred_quantization(DataType type, Arguments... arguments)
{
    TestTensor input(TensorInfo(TensorShape(4U), 1, type, QuantizationInfo(0.5f, 3)));
    Tensor output;
    Function().configure(&input, &output, arguments...);
    return output.info()->quantization_info();
}

TEST(NarrowOutputs, GetAQuantizationThatSuitsTheFunction)
{
    const ActivationLayerInfo logistic(ActivationFunction::LOGISTIC), tanh(ActivationFunction::TANH, 1.f, 1.f),
        relu(ActivationFunction::RELU);
    for (const DataType type : byte_types) {
        const int lowest = type == DataType::QASYMM8 ? 0 : -128;
        EXPECT_TRUE(inferred_quantization<NEActivationLayer>(type, relu) == QuantizationInfo(0.5f, 3));
        EXPECT_TRUE(inferred_quantization<NEActivationLayer>(type, logistic) == QuantizationInfo(1.f / 256, lowest));
        EXPECT_TRUE(inferred_quantization<NEActivationLayer>(type, tanh) == QuantizationInfo(1.f / 128, lowest + 128));
        EXPECT_TRUE(inferred_quantization<NESoftmaxLayer>(type) == QuantizationInfo(1.f / 256, lowest));
        EXPECT_TRUE(inferred_quantization<NELogSoftmaxLayer>(type) == QuantizationInfo(1.f / 16, lowest + 255));
    }
}

TEST(NarrowArithmetic, AddsWithOneRoundingAndTiesUpward)
{
    TestTensor left(signed_bytes(TensorShape(6U), 0.5f, 3)), right(signed_bytes(TensorShape(6U), 0.25f, -9)),
        sum(signed_bytes(TensorShape(6U), 1.f, 70));
    left.assign({0.5, -0.5, 1.5, -1.5, 0, 50});
    right.assign({0, 0, 1, -0.25, 0.25, 30});
    EXPECT_EQ(mismatch_anywhere(sum, exactly(sum, {1, 0, 3, -2, 0, 57}),
                                [&] { run_once<NEArithmeticAddition>(&left, &right, &sum, ConvertPolicy::SATURATE); }),
              "");
}

TEST(NarrowArithmetic, SubtractsIntoAMuchFinerScale)
{
    TestTensor left(signed_bytes(TensorShape(3U), 1.f)), right(signed_bytes(TensorShape(3U), 1 + 0x1p-10f)),
        difference(signed_bytes(TensorShape(3U), 0x1p-10f));
    left.assign({100, -77, 5});
    right.assign({100.1, -77.08, 4});
    EXPECT_EQ(mismatch_anywhere(
                  difference, exactly(difference, {-100 * 0x1p-10, 77 * 0x1p-10, 127 * 0x1p-10}),
                  [&] { run_once<NEArithmeticSubtraction>(&left, &right, &difference, ConvertPolicy::SATURATE); }),
              "");
}

TEST(NarrowArithmetic, ScalesAnF16ProductBeforeItOverflows)
{
    TestTensor input(TensorShape(1U), DataType::F16), output(*input.info());
    input.assign({1024});
    EXPECT_EQ(mismatch_anywhere(output, within({4096}),
                                [&] {
                                    run_once<NEPixelWiseMultiplication>(&input, &input, &output, 1.f / 256,
                                                                        ConvertPolicy::SATURATE,
                                                                        RoundingPolicy::TO_ZERO);
                                }),
              "");
}

TEST(NarrowPooling, SignedMaximumOfANarrowNchwImageIsExact)
{
    for (size_t width = 2; width < 7; ++width) {
        TestTensor input(signed_bytes({width, 2U}, 1.f)), output(signed_bytes({width - 1, 1U}, 1.f));
        for (size_t i = 0; i < input.size(); ++i) input.set(i, double(i) - 128);
        std::vector<double> expected;
        for (size_t x = 1; x < width; ++x) expected.push_back(double(width + x) - 128);
        const PoolingLayerInfo info(PoolingType::MAX, 2, DataLayout::NCHW);
        EXPECT_EQ(mismatch_anywhere(output, exactly(output, expected),
                                    [&] { run_once<NEPoolingLayer>(&input, &output, info); }),
                  "");
    }
}

TEST(NarrowReductions, SumF16InF32)
{
    // In F16, a sum of ones stops at 2048.
    TestTensor input(TensorShape(1U, 64U, 64U), DataType::F16, DataLayout::NHWC),
        mean(TensorShape(1U), DataType::F16, DataLayout::NHWC);
    input.assign(std::vector<double>(4096, 1));
    const PoolingLayerInfo global(PoolingType::AVG, DataLayout::NHWC);
    EXPECT_EQ(mismatch_anywhere(mean, within({1}), [&] { run_once<NEPoolingLayer>(&input, &mean, global); }), "");

    TestTensor columns(TensorShape(2U, 4096U), DataType::F16), shares(*columns.info());
    columns.assign(std::vector<double>(8192, 1));
    EXPECT_EQ(mismatch_anywhere(shares, within(std::vector<double>(8192, 0x1p-12)),
                                [&] { run_once<NESoftmaxLayer>(&columns, &shares, 1.f, 1); }),
              "");
}

TEST(NarrowSoftmax, MatchesTheReferenceAlongAnyAxis)
{
    Random random(2);
    for (const DataType type : narrow_types) {
        for (size_t trial = 0; trial < 18; ++trial) {
            const TensorShape shape =
                trial == 0 ? TensorShape(1001U) : random.shape(trial % 3 + 1, trial % 3 == 2 ? 6 : 30);
            TestTensor input(any_info(shape, type, random, random.pick({2., 12.})), Storage::any(random));
            input.fill(random, -12, 12);
            const size_t axis = random.between(0, trial % 3);
            const float beta = random.pick({1.f, 0.4f, -1.5f, 0.f});
            const auto check = [&](auto function, bool logarithm) {
                Tensor inferred;
                function.configure(&input, &inferred, beta, int(axis));
                TestTensor output(*inferred.info(), Storage::any(random));
                EXPECT_EQ(mismatch_anywhere(output, held_by(output, softmax_reference(input, beta, axis, logarithm)),
                                            [&] { run_once<decltype(function)>(&input, &output, beta, int(axis)); }),
                          "")
                    << int(type) << " trial " << trial;
            };
            check(NESoftmaxLayer(), false);
            check(NELogSoftmaxLayer(), true);
        }
    }
}

TEST(NarrowConcatenate, RequantizesTheInputsThatDiffer)
{
    Random random(3);
    for (const DataType type : narrow_types) {
        TestTensor first(any_info({21U, 2U}, type, random), Storage::any(random)),
            second(any_info({21U, 3U}, type, random, 2), Storage::any(random));
        TestTensor output(TensorInfo(*first.info()).set_tensor_shape({21U, 5U}), Storage::any(random));
        first.fill(random);
        second.fill(random, -2, 2);
        Expected expected = exactly(first, first.values());
        for (const Approximate &each : held_by(output, within(second.values(), 0, -0.499 * output.step())))
            expected.push_back(each);
        EXPECT_EQ(mismatch_anywhere(
                      output, expected,
                      [&] {
                          run_once<NEConcatenateLayer>(std::vector<const ITensor *>{&first, &second}, &output, 1);
                      }),
                  "");
    }
}

TEST(NarrowPad, FillsWithAValueOfTheTensorsType)
{
    for (const DataType type : narrow_types) {
        const QuantizationInfo quantization = type == DataType::F16 ? QuantizationInfo() : QuantizationInfo(0.5f, 20);
        TestTensor input(TensorInfo(TensorShape(2U), 1, type, quantization)),
            output(TensorInfo(TensorShape(5U), 1, type, quantization));
        input.assign({-1, 2});
        run_once<NEPadLayer>(&input, &output, PaddingList{{1, 2}}, PixelValue(1.5, type, quantization));
        EXPECT_EQ(mismatch(output, exactly(output, {1.5, -1, 2, 1.5, 1.5})), "");
    }
}

} // namespace
} // namespace arm_compute::test
