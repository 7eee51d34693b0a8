#include "tests/validation/elements/Fixtures.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test::elements {
namespace {

TEST(Select, BroadcastsAllItsInputs)
{
    Random random(1);
    for (size_t trial = 0; trial < 48; ++trial) {
        const DataType type = integer_types[trial % std::size(integer_types)];
        const TensorShape shape(random.between(1, 140), random.between(1, 3), 2U);
        const auto shape_of = [&](size_t input) { return input == trial % 3 ? shape : shrunk(shape, random); };
        TestTensor condition = any_tensor(shape_of(0), DataType::U8, random),
                   when_true = any_tensor(shape_of(1), type, random),
                   when_false = any_tensor(shape_of(2), type, random), output = any_tensor(shape, type, random);
        condition.fill(random, -200, 255), fill_integers(when_true, random), fill_integers(when_false, random);
        const std::vector<int64_t> trues = integers_of(when_true), falses = integers_of(when_false);
        std::vector<int64_t> expected;
        for (size_t i = 0; i < output.size(); ++i) {
            const Position at = position_of(i, shape);
            expected.push_back(broadcast_at(condition, i, shape) != 0 ? trues[index_of(at, when_true.shape())]
                                                                      : falses[index_of(at, when_false.shape())]);
        }
        ASSERT_EQ(mismatch_of(ops::Select{}, {&condition, &when_true, &when_false}, output, expected), "") << trial;
    }
}

TEST(QuantizeBy, GoesThereAndBackAlongAnyAxes)
{
    Random random(2);
    for (size_t trial = 0; trial < 32; ++trial) {
        const DataType type = integer_types[trial % 4], real = random.pick({DataType::F32, DataType::F16});
        const TensorShape shape(random.between(1, 40), random.between(1, 4), 2U), each = shrunk(shape, random);
        TestTensor input = any_tensor(shape, real, random), scale = any_tensor(each, real, random),
                   zero_point = any_tensor(each, type, random), levels = any_tensor(shape, type, random);
        input.fill(random, -9, 9), scale.fill(random, 0.01, 0.2), zero_point.fill(random, -100, 100);
        const bool has_zero_point = !random.one_in(4);
        const auto operands = [&](const TestTensor &src) {
            return has_zero_point ? Operands{&src, &scale, &zero_point} : Operands{&src, &scale};
        };
        const auto zero = [&](size_t i) { return has_zero_point ? broadcast_at(zero_point, i, shape) : 0; };

        std::vector<double> values = input.values();
        for (size_t i = 0; i < values.size(); ++i)
            values[i] = std::nearbyint(float(values[i] / broadcast_at(scale, i, shape))) + zero(i);
        ASSERT_EQ(mismatch_of(ops::QuantizeBy{type}, operands(input), levels, exactly(levels, values)), "") << trial;

        for (size_t i = 0; i < values.size(); ++i)
            values[i] = (levels.get(i) - zero(i)) * broadcast_at(scale, i, shape);
        ASSERT_EQ(mismatch_of(ops::DequantizeBy{real}, operands(levels), input, exactly(input, values)), "") << trial;
    }
}

TEST(QuantizeBy, RoundsTiesToEvenAndSaturates)
{
    const TestTensor input = tensor_of(DataType::F32, {1, 3, 5, -3, 1e30, -HUGE_VAL, NAN}),
                     scale = tensor_of(DataType::F32, {2}), zero_point = tensor_of(DataType::S8, {1});
    TestTensor output(input.shape(), DataType::S8);
    EXPECT_EQ(mismatch_of(ops::QuantizeBy{DataType::S8}, {&input, &scale, &zero_point}, output,
                          within({1, 3, 3, -1, 127, -128, 1})),
              "");
}

TEST(Select, RefusesOperandsThatDoNotFit)
{
    const TensorInfo one(TensorShape(1U), 1, DataType::U8), three(TensorShape(3U), 1, DataType::F32),
        four(TensorShape(4U), 1, DataType::F32), fine(TensorShape(4U), 1, DataType::QASYMM8, QuantizationInfo(1.f)),
        coarse(TensorShape(4U), 1, DataType::QASYMM8, QuantizationInfo(2.f));
    EXPECT_TRUE(
        refuses(status_of(ops::Select{}, {one, three, four}), {"input1 has shape (3)", "input2 has shape (4)"}));
    EXPECT_TRUE(refuses(status_of(ops::Select{}, {three, three, three}), {"condition", "U8"}));
    EXPECT_TRUE(refuses(status_of(ops::Select{}, {one, fine, coarse}), {"scale and offset"}));
    EXPECT_TRUE(refuses(status_of(ops::QuantizeBy{}, {three, one}), {"scale", "U8"}));
    EXPECT_TRUE(refuses(status_of(ops::QuantizeBy{DataType::S64}, {three, three}), {"output", "S64"}));
    EXPECT_TRUE(refuses(status_of(ops::DequantizeBy{}, {one, three, three}), {"zero point", "F32"}));
}

} // namespace
} // namespace arm_compute::test::elements
