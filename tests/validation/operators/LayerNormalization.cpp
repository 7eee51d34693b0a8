#include "arm_compute/runtime/NEON/functions/NEMeanStdDevNormalizationLayer.h"
#include "tests/support/Elements.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Operands.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test {
namespace {

Expected normalized_rows(const TestTensor &src, const TestTensor *scale, const TestTensor *shift, double epsilon)
{
    const size_t columns = src.shape()[0];
    const std::vector<double> values = src.values();
    Expected expected;
    for (const double *row = values.data(); row != values.data() + values.size(); row += columns) {
        Sum total;
        for (size_t i = 0; i < columns; ++i) total.add(row[i] / double(columns));
        const Approximate mean = total.result(0x1p-23);
        double variance = 0;
        for (size_t i = 0; i < columns; ++i) variance += std::pow(row[i] - mean.value, 2) / double(columns);
        for (size_t i = 0; i < columns; ++i) {
            const double factor = (scale ? scale->get(i) : 1) / std::sqrt(variance + epsilon);
            const double scaled = (row[i] - mean.value) * factor, result = scaled + (shift ? shift->get(i) : 0);
            const double error =
                mean.tolerance * std::fabs(factor) + (3 + std::sqrt(double(columns))) * 0x1p-23 * std::fabs(scaled);
            expected.push_back({result, error + epsilon_of(src.type()) * std::max(std::fabs(result), 0x1p-14) / 2});
        }
    }
    return expected;
}

TEST(LayerNormalization, MatchesTheReferenceAtEveryTail)
{
    Random random(1);
    for (size_t columns = 1; columns < 1200; columns += columns < 70 ? 1 : 191) {
        Operands make(random, random.pick({DataType::F32, DataType::F32, DataType::F16}));
        TestTensor &src = make.input({columns, random.between(1, 3), columns > 900 ? 12 : random.between(1, 2)});
        TestTensor &dst = make.output(src.shape());
        const TestTensor *scale = random.one_in(3) ? nullptr : &make.input(TensorShape(columns));
        const TestTensor *shift = random.one_in(3) ? nullptr : &make.input(TensorShape(columns));
        const auto compute = [&] { run_operator(ops::LayerNormalization{0.01f}, {&src, scale, shift}, dst); };
        ASSERT_EQ(mismatch_anywhere(dst, normalized_rows(src, scale, shift, 0.01f), compute), "") << columns;
    }
}

TEST(LayerNormalization, ALargeMeanDoesNotCancelTheVariance)
{
    TestTensor values(TensorShape(4, 2));
    values.assign({99999, 100001, 99999, 100001, 7, 7, 7, 7});
    run_once<NEMeanStdDevNormalizationLayer>(&values);
    EXPECT_EQ(mismatch(values, within({-1, 1, -1, 1, 0, 0, 0, 0}, 0x1p-22)), "");
}

TEST(LayerNormalization, Refusals)
{
    const TensorInfo floats({4, 2}, 1, DataType::F32), integers({4, 2}, 1, DataType::S32);
    EXPECT_TRUE(NEMeanStdDevNormalizationLayer::validate(&floats));
    EXPECT_TRUE(refuses(NEMeanStdDevNormalizationLayer::validate(&floats, nullptr, -1), {"epsilon is -1"}));
    EXPECT_TRUE(refuses(NEMeanStdDevNormalizationLayer::validate(&integers), {"S32", "F16 or F32"}));
    TensorInfo output;
    EXPECT_TRUE(refuses(infer(ops::LayerNormalization{}, {&floats, nullptr, &floats}, output), {"shift", "shape (4)"}));
}

} // namespace
} // namespace arm_compute::test
