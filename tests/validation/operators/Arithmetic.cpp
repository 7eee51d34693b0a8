#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Activations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"
#include "tests/support/Operands.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using Kind = ops::Arithmetic::Kind;

void run(const ops::Arithmetic &op, ITensor *left, ITensor *right, ITensor *output)
{
    constexpr ConvertPolicy policy = ConvertPolicy::SATURATE;
    switch (op.kind) {
    case Kind::Add: return run_once<NEArithmeticAddition>(left, right, output, policy, op.activation);
    case Kind::Sub: return run_once<NEArithmeticSubtraction>(left, right, output, policy, op.activation);
    case Kind::Mul:
        return run_once<NEPixelWiseMultiplication>(left, right, output, op.scale, policy, RoundingPolicy::TO_ZERO,
                                                   op.activation);
    case Kind::Div: return run_once<NEElementwiseDivision>(left, right, output, op.activation);
    case Kind::Max: return run_once<NEElementwiseMax>(left, right, output, op.activation);
    case Kind::Min: return run_once<NEElementwiseMin>(left, right, output, op.activation);
    case Kind::SquaredDiff: return run_once<NEElementwiseSquaredDiff>(left, right, output, op.activation);
    case Kind::Prelu: return run_once<NEPReluLayer>(left, right, output);
    }
}

void check(const ops::Arithmetic &op, const TensorShape &shape, Random &random, DataType type = DataType::F32)
{
    TensorShape shapes[] = {shape, shape};
    for (size_t d = 0; d < shape.num_dimensions(); ++d)
        if (random.one_in(3)) shapes[random.between(0, 1)].set(d, 1);
    TestTensor left(any_info(shapes[0], type, random), Storage::any(random));
    TestTensor right(any_info(shapes[1], type, random), Storage::any(random));
    TestTensor output(any_info(shape, type, random, 1.5), Storage::any(random));
    left.fill(random);
    right.fill(random);
    SCOPED_TRACE(text_of(shapes[0]) + " and " + text_of(shapes[1]) + ", kind " + std::to_string(int(op.kind)));

    // An activation sees what the output can hold.
    const auto expected_in = [&](const TestTensor &target) {
        Expected combined = held_by(target, arithmetic_reference({op.kind, op.scale, {}}, left, right, shape));
        if (op.activation.enabled())
            for (Approximate &each : combined) each.tolerance += target.step();
        return held_by(target, activated(op.activation, combined, type));
    };
    EXPECT_EQ(mismatch_anywhere(output, expected_in(output), [&] { run(op, &left, &right, &output); }), "");
    TestTensor &overwritten = random.one_in(2) ? left : right;
    if (overwritten.size() != output.size()) return;
    const Expected expected = expected_in(overwritten);
    run(op, &left, &right, &overwritten);
    EXPECT_EQ(mismatch(overwritten, expected), "") << "in place";
}

TEST(Arithmetic, BroadcastsInAnyDimensionWithAnyStrides)
{
    Random random(1);
    for (const Kind kind :
         {Kind::Add, Kind::Sub, Kind::Mul, Kind::Div, Kind::Max, Kind::Min, Kind::SquaredDiff, Kind::Prelu}) {
        for (size_t trial = 0; trial < 18; ++trial) {
            const size_t rank = trial % 6 + 1;
            ops::Arithmetic op{kind, 0.7f, {}};
            if (kind != Kind::Prelu && trial % 4 == 0) op.activation = {ActivationFunction::RELU};
            check(op, random.shape(rank, rank < 3 ? 40 : 4), random);
            check(op, random.shape(rank, rank < 3 ? 40 : 4), random, narrow_types[trial / 6]);
        }
    }
}

TEST(Arithmetic, FusesEveryActivation)
{
    Random random(2);
    for (const ActivationLayerInfo &activation : all_activations())
        check({Kind::Add, 1.f, activation}, TensorShape(19U, 3U, 2U), random);
    for (const DataType type : narrow_types)
        for (const ActivationFunction function : {ActivationFunction::BOUNDED_RELU, ActivationFunction::HARD_SWISH})
            check({Kind::Add, 1.f, {function, 0.5f}}, TensorShape(19U, 3U, 2U), random, type);
}

TEST(Arithmetic, SplitsALargeTensorBetweenThreads)
{
    Random random(3);
    check({Kind::Sub, 1.f, {ActivationFunction::LOGISTIC}}, TensorShape(2100U, 9U, 3U), random);
    check({Kind::Add, 1.f, {ActivationFunction::TANH, 1.f, 1.f}}, TensorShape(2100U, 9U, 3U), random,
          DataType::QASYMM8);
}

TEST(Arithmetic, TakesOperandsWhoseOuterStridesAreInAnotherOrder)
{
    std::vector<float> values{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    TensorInfo info;
    info.init(TensorShape(2U, 1U, 3U, 2U), 1, DataType::F32, Strides(4U, 0U, 16U, 8U), 0,
              values.size() * sizeof(float));
    Tensor left;
    left.allocator()->init(info);
    ASSERT_TRUE(bool(left.allocator()->import_memory(values.data())));
    TestTensor right(TensorShape(2U)), output(info.tensor_shape());
    right.assign({100, 200});
    EXPECT_EQ(mismatch_anywhere(output, within({100, 201, 104, 205, 108, 209, 102, 203, 106, 207, 110, 211}),
                                [&] { run({}, &left, &right, &output); }),
              "");
}

TEST(Arithmetic, TakesOperandsWithAStrideOfZero)
{
    float value = 3;
    TensorInfo info;
    info.init(TensorShape(5U), 1, DataType::F32, Strides(0U), 0, sizeof value);
    Tensor repeated;
    repeated.allocator()->init(info);
    ASSERT_TRUE(bool(repeated.allocator()->import_memory(&value)));
    TestTensor output(info.tensor_shape());
    EXPECT_EQ(mismatch_anywhere(output, within({6, 6, 6, 6, 6}), [&] { run({}, &repeated, &repeated, &output); }), "");
}

TEST(Arithmetic, S32IsExactAndSaturatesOrWraps)
{
    using Kind = ops::Arithmetic::Kind;
    Random random(7);
    for (size_t columns = 1; columns < 140; columns += columns < 34 ? 1 : 33) {
        const size_t repeating = columns % 3;
        TestTensor left({repeating == 1 ? 1 : columns, 3}, DataType::S32, DataLayout::NCHW, Storage::any(random));
        TestTensor right({repeating == 2 ? 1 : columns, 3}, DataType::S32, DataLayout::NCHW, Storage::any(random));
        TestTensor dst({columns, 3}, DataType::S32, DataLayout::NCHW, Storage::any(random));
        // The products of some of these lie just either side of 2^31.
        for (TestTensor *input : {&left, &right})
            for (size_t i = 0; i < input->size(); ++i)
                input->set(i, random.pick({-1., 1.}) * random.pick({0., 1., 2., 32768., 46340., 46341., 65536., 0x1p30,
                                                                    0x1p31, random.real(0, 0x1p31)}));
        for (const Kind kind : {Kind::Add, Kind::Sub, Kind::Mul, Kind::Max, Kind::Min}) {
            const ConvertPolicy policy =
                random.pick({ConvertPolicy::SATURATE, ConvertPolicy::SATURATE, ConvertPolicy::WRAP});
            std::vector<double> expected;
            for (size_t i = 0; i < dst.size(); ++i) {
                const Position at = position_of(i, dst.shape());
                const auto a = int64_t(left.get(index_of(at, left.shape()))),
                           b = int64_t(right.get(index_of(at, right.shape())));
                const int64_t exact = kind == Kind::Add   ? a + b
                                      : kind == Kind::Sub ? a - b
                                      : kind == Kind::Mul ? a * b
                                      : kind == Kind::Max ? std::max(a, b)
                                                          : std::min(a, b);
                expected.push_back(
                    int32_t(policy == ConvertPolicy::WRAP ? exact : std::clamp<int64_t>(exact, INT32_MIN, INT32_MAX)));
            }
            const auto compute = [&] { run_operator(ops::Arithmetic{kind, 1.f, {}, policy}, {&left, &right}, dst); };
            ASSERT_EQ(mismatch_anywhere(dst, within(expected), compute), "") << int(kind) << ", " << columns;
        }
    }
}

} // namespace
} // namespace arm_compute::test
