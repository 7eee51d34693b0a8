#include "arm_compute/runtime/NEON/functions/NEGEMMLowpMatrixMultiplyCore.h"
#include "tests/support/Functions.h"
#include "tests/support/Requantization.h"
#include "tests/validation/operators/ProductTest.h"

namespace arm_compute::test {
namespace {

constexpr DataType u8 = DataType::QASYMM8, s8 = DataType::QASYMM8_SIGNED;

GEMMLowpOutputStageInfo fixed_point_stage(Q31 scale)
{
    GEMMLowpOutputStageInfo stage;
    stage.type = GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT;
    stage.gemmlowp_multiplier = scale.multiplier;
    stage.gemmlowp_shift = scale.shift;
    return stage;
}

GEMMInfo with(const GEMMLowpOutputStageInfo &stage)
{
    GEMMInfo info;
    info.set_gemmlowp_output_stage(stage);
    return info;
}

class GemmLowp : public testing::Test {
protected:
    /// Holds these stored integers, or random ones. The scale is 0, since it must play no part.
    TestTensor &matrix(const TensorShape &shape, DataType type, int offset, const std::vector<double> &levels = {})
    {
        TestTensor &tensor = tensors_.emplace_back(shape, type, DataLayout::NCHW, Storage::any(random));
        if (levels.empty())
            fill_whole(tensor, random, Levels::of(type).lowest, Levels::of(type).highest, random.one_in(4));
        else
            tensor.assign(levels);
        const size_t scales = type == DataType::QSYMM8_PER_CHANNEL ? shape[0] : 1;
        tensor.info()->set_quantization_info(QuantizationInfo(std::vector(scales, 0.f), std::vector<int32_t>{offset}));
        return tensor;
    }

    struct Problem {
        const TestTensor *a, *b, *bias;
        TensorShape shape;
        std::vector<double> sums;
        double typical;
    };

    Problem any_problem(DataType a_type, DataType b_type)
    {
        const size_t rows = random.pick<size_t>({1, random.between(2, 14)}), columns = random.between(1, 40);
        const size_t depth = random.between(1, 40), batches = random.pick<size_t>({1, 1, 2});
        const auto any_offset = [&] { return random.pick({0, -128, int(random.between(0, 600)) - 300}); };
        const int a_offset = any_offset(), b_offset = b_type == u8 || b_type == s8 ? any_offset() : 0;
        Problem problem{&matrix({depth, rows, batches}, a_type, a_offset),
                        &matrix({columns, depth}, b_type, b_offset),
                        nullptr,
                        {columns, rows, batches},
                        {},
                        1};
        if (!random.one_in(3)) {
            TestTensor &bias = tensors_.emplace_back(TensorShape(columns, 1), DataType::S32);
            fill_whole(bias, random, -30000, 30000);
            problem.bias = &bias;
        }
        const std::vector<double> left = levels_of(*problem.a, a_offset), right = levels_of(*problem.b, b_offset);
        for (size_t row = 0; row < rows * batches; ++row)
            for (size_t n = 0; n < columns; ++n) {
                double sum = problem.bias ? problem.bias->get(n) : 0;
                for (size_t k = 0; k < depth; ++k) sum += left[row * depth + k] * right[k * columns + n];
                problem.sums.push_back(sum);
                problem.typical = std::max(problem.typical, std::fabs(sum) / 3);
            }
        return problem;
    }

    /// `before` is what an accumulating product starts from.
    std::string mismatch_of(const Problem &problem, DataType type, const GEMMInfo &info,
                            const std::vector<double> &expected, const std::vector<double> &before = {})
    {
        TestTensor output(problem.shape, type, DataLayout::NCHW, Storage::any(random));
        const auto compute = [&] {
            if (!before.empty()) output.assign(before);
            run_once<NEGEMMLowpMatrixMultiplyCore>(problem.a, problem.b, problem.bias, &output, info);
        };
        return mismatch_anywhere(output, within(expected), compute, isas_);
    }

    Problem one_by_one(DataType type, double a, double b)
    {
        return {&matrix(TensorShape(1), type, 0, {a}),
                &matrix(TensorShape(1), type, 0, {b}),
                nullptr,
                TensorShape(1),
                {},
                1};
    }

    Random random{1};
    static constexpr DataType b_types[] = {u8, s8, DataType::QSYMM8, DataType::QSYMM8_PER_CHANNEL};

private:
    std::deque<TestTensor> tensors_;
    Isas isas_ = ProductKind{"", u8}.isas();
};

TEST_F(GemmLowp, AddsTheOffsets)
{
    const Problem problem{
        &matrix({2, 1}, u8, 10, {1, 2}), &matrix({2, 2}, u8, -1, {3, 0, 4, 255}), nullptr, {2, 1}, {}, 1};
    EXPECT_EQ(mismatch_of(problem, DataType::S32, {}, {11 * 2 + 12 * 3, 11 * -1 + 12 * 254}), "");
}

TEST_F(GemmLowp, GivesOrAccumulatesSumsInEveryMixOfSigns)
{
    for (const DataType a_type : {u8, s8})
        for (const DataType b_type : b_types)
            for (const bool accumulate : {false, true}) {
                Problem problem = any_problem(a_type, b_type);
                GEMMInfo info;
                info.set_accumulate(accumulate);
                std::vector<double> before;
                for (size_t i = 0; accumulate && i < problem.sums.size(); ++i)
                    problem.sums[i] += before.emplace_back(double(random.between(0, 2000000)) - 1000000);
                EXPECT_EQ(mismatch_of(problem, DataType::S32, info, problem.sums, before), "");
            }
}

TEST_F(GemmLowp, FusesAFixedPointStageInEveryMixOfSigns)
{
    for (const DataType a_type : {u8, s8})
        for (const DataType b_type : b_types)
            for (const bool per_channel : {false, true}) {
                const Problem problem = any_problem(a_type, b_type);
                const Requantizer requantizer(random, per_channel ? problem.shape[0] : 1, problem.typical);
                const int shift = requantizer.narrowing.is_unsigned ? 128 : 0;
                GEMMLowpOutputStageInfo stage = fixed_point_stage(requantizer.scales[0]);
                stage.gemmlowp_offset = requantizer.narrowing.zero_point + shift;
                stage.gemmlowp_min_bound = requantizer.narrowing.min + shift;
                stage.gemmlowp_max_bound = requantizer.narrowing.max + shift;
                stage.is_quantized_per_channel = per_channel;
                for (const Q31 &scale : requantizer.scales) {
                    stage.gemmlowp_multipliers.push_back(scale.multiplier);
                    stage.gemmlowp_shifts.push_back(scale.shift);
                }
                std::vector<double> expected;
                for (const double sum : problem.sums)
                    expected.push_back(requantizer(sum, expected.size() % requantizer.scales.size()));
                EXPECT_EQ(mismatch_of(problem, requantizer.output_type(), with(stage), expected), "");
            }
}

TEST_F(GemmLowp, FusesAQuantizeDownStage)
{
    const Problem problem = any_problem(u8, s8);
    GEMMLowpOutputStageInfo stage;
    stage.type = GEMMLowpOutputStageType::QUANTIZE_DOWN;
    stage.gemmlowp_offset = 1000, stage.gemmlowp_multiplier = 3, stage.gemmlowp_shift = std::ilogb(problem.typical) - 4;
    std::vector<double> expected;
    for (const double sum : problem.sums)
        expected.push_back(std::clamp(std::floor(std::ldexp((sum + 1000) * 3, -stage.gemmlowp_shift)), -128., 127.));
    EXPECT_EQ(mismatch_of(problem, s8, with(stage), expected), "");
}

TEST_F(GemmLowp, GivesF32WithDynamicQuantizationFromWeightsPackedOnce)
{
    for (int trial = 0; trial < 8; ++trial) {
        const size_t rows = trial == 0 ? 1 : random.between(2, 14), columns = random.between(1, 40),
                     depth = random.between(1, 40);
        const bool accumulate = trial % 2 == 1, has_bias = trial % 3 != 0, per_channel = trial % 4 == 2;
        TestTensor &a = matrix({depth, rows, 1, 2}, random.pick({u8, s8}), 0),
                   &b = matrix({columns, depth, 2}, random.pick({u8, s8}), 0);
        TestTensor bias(TensorShape(columns), DataType::F32, DataLayout::NCHW, Storage::any(random));
        TestTensor output({columns, rows, 1, 2}, DataType::F32, DataLayout::NCHW, Storage::any(random));
        fill_whole(bias, random, -99, 99);
        const std::vector<double> left = levels_of(a), right = levels_of(b);
        GEMMInfo info;
        info.set_accumulate(accumulate), info.set_activation_info({ActivationFunction::LEAKY_RELU, 0.5f});

        const auto check = [&](const std::string &) {
            b.assign(right);
            for (TestTensor *operand : {&a, &b}) operand->info()->set_quantization_info({1.f, 0, true});
            NEGEMMLowpMatrixMultiplyCore function;
            function.configure(&a, &b, has_bias ? &bias : nullptr, &output, info);
            function.prepare();
            b.erase();
            for (const auto &[a_offset, b_offset] : {std::pair(0, 0), {-128, 0}, {7, -131}}) {
                std::vector<float> scales(per_channel ? columns : 1);
                for (float &scale : scales) scale = random.pick({0.5f, 2.f});
                a.info()->set_quantization_info({0.25f, a_offset, true});
                b.info()->set_quantization_info({scales, {b_offset}, true});
                fill_whole(output, random, -99, 99);
                std::vector<double> expected;
                for (size_t i = 0; i < output.size(); ++i) {
                    const size_t row = i / columns, n = i % columns;
                    double sum = 0;
                    for (size_t k = 0; k < depth; ++k)
                        sum += (left[row * depth + k] + a_offset) *
                               (right[(row / rows * depth + k) * columns + n] + b_offset);
                    sum = sum * 0.25 * scales[n % scales.size()] + (has_bias ? bias.get(n) : 0) +
                          (accumulate ? output.get(i) : 0);
                    expected.push_back(sum < 0 ? sum / 2 : sum);
                }
                function.update_quantization_parameters();
                function.run();
                ASSERT_EQ(mismatch(output, within(expected)), "") << "trial " << trial;
            }
        };
        for_each_isa(check, ProductKind{"", u8}.isas());
    }
}

TEST_F(GemmLowp, AnUpdateDerivesTheStageFromTheTensors)
{
    TestTensor &a = matrix(TensorShape(1), s8, 0, {10}), &b = matrix({2, 1}, s8, 0, {4, -6}),
               &output = matrix({2, 1}, s8, 0);
    NEGEMMLowpMatrixMultiplyCore function;
    output.info()->set_quantization_info({});
    function.configure(&a, &b, nullptr, &output, with(fixed_point_stage(Q31::of(1))));
    function.run();
    EXPECT_EQ(output.values(), (std::vector{40., -60.}));
    a.info()->set_quantization_info({0.5f, -2}), b.info()->set_quantization_info({{1.f, 2.f}, std::vector{1}});
    output.info()->set_quantization_info({4.f, 100});
    function.update_quantization_parameters();
    function.run();
    EXPECT_EQ(output.values(), (std::vector{105., 90.}));
}

TEST_F(GemmLowp, AFusedStageSaturates100Times3To127)
{
    const GEMMInfo unscaled = with(fixed_point_stage(Q31::of(1)));
    EXPECT_EQ(mismatch_of(one_by_one(s8, 100, 3), s8, unscaled, {127}), "");
    EXPECT_EQ(mismatch_of(one_by_one(s8, -100, 3), s8, unscaled, {-128}), "");
    EXPECT_EQ(mismatch_of(one_by_one(u8, 100, 3), u8, unscaled, {255}), "");
    EXPECT_EQ(mismatch_of(one_by_one(s8, 100, 1), s8, with(fixed_point_stage(Q31::of(3))), {127}), "");
    // The left shift overflows 32 bits.
    EXPECT_EQ(mismatch_of(one_by_one(s8, 100, 100), s8, with(fixed_point_stage(Q31::of(1e6))), {127}), "");
}

TEST_F(GemmLowp, RoundsOnceWithTiesUpward)
{
    const Problem problem{
        &matrix(TensorShape(1), s8, 0, {1}), &matrix({6, 1}, s8, 0, {-12, -4, -5, 3, 4, 12}), nullptr, {6, 1}, {}, 1};
    EXPECT_EQ(mismatch_of(problem, s8, with(fixed_point_stage(Q31::of(0.125))), {-1, 0, -1, 0, 1, 2}), "");
}

TEST_F(GemmLowp, AnEmptyOutputTakesItsTypeFromTheStage)
{
    const Problem problem = one_by_one(u8, 1, 1);
    const auto type_with = [&](const GEMMInfo &info) {
        Tensor output;
        NEGEMMLowpMatrixMultiplyCore().configure(problem.a, problem.b, nullptr, &output, info);
        return output.info()->data_type();
    };
    EXPECT_EQ(type_with({}), DataType::S32);
    GEMMLowpOutputStageInfo stage = fixed_point_stage(Q31::of(1));
    EXPECT_EQ(type_with(with(stage)), u8);
    stage.output_data_type = s8;
    EXPECT_EQ(type_with(with(stage)), s8);
}

} // namespace
} // namespace arm_compute::test
