#include "tests/validation/elements/Fixtures.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test::elements {
namespace {

using ops::UnaryKind;

struct UnaryCase {
    ops::Unary op;
    double (*exact)(double x);
    double ulps;      ///< As in docs/numerics.md.
    double floor = 0; ///< The least that counts as an ulp.
};

double gelu_tanh(double x)
{
    return x < -1e3 ? 0 : x / (1 + std::exp(-2 * std::sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
}

const UnaryCase unary_cases[] = {
    {{UnaryKind::Negate}, [](double x) { return -x; }, 0},
    {{UnaryKind::Abs}, std::fabs, 0},
    {{UnaryKind::Sign}, [](double x) { return x > 0   ? 1
                                              : x < 0 ? -1
                                                      : x; }, 0},
    {{UnaryKind::Round}, std::nearbyint, 0},
    {{UnaryKind::Floor}, std::floor, 0},
    {{UnaryKind::Ceil}, std::ceil, 0},
    {{UnaryKind::Sqrt}, std::sqrt, 0.5},
    {{UnaryKind::Rsqrt}, [](double x) { return 1 / std::sqrt(x); }, 1.5},
    {{UnaryKind::Reciprocal}, [](double x) { return 1 / x; }, 0.5},
    {{UnaryKind::Exp}, std::exp, 2},
    {{UnaryKind::Log}, std::log, 2},
    {{UnaryKind::Erf}, std::erf, 2},
    {{UnaryKind::Sin}, std::sin, 0.51},
    {{UnaryKind::Cos}, std::cos, 0.51},
    {{UnaryKind::Tan}, std::tan, 0.51},
    {{UnaryKind::Asin}, std::asin, 0.51},
    {{UnaryKind::Acos}, std::acos, 0.51},
    {{UnaryKind::Atan}, std::atan, 0.51},
    {{UnaryKind::Sinh}, std::sinh, 0.55},
    {{UnaryKind::Cosh}, std::cosh, 0.55},
    {{UnaryKind::Asinh}, std::asinh, 0.55},
    {{UnaryKind::Acosh}, std::acosh, 0.55},
    {{UnaryKind::Atanh}, std::atanh, 0.55},
    {{UnaryKind::HardSigmoid, 0.25f, 0.5f}, [](double x) { return std::clamp(x / 4 + 0.5, 0., 1.); }, 0.5},
    {{UnaryKind::Selu, 1.5f, 3.f}, [](double x) { return 3 * (x > 0 ? x : 1.5 * std::expm1(x)); }, 4},
    {{UnaryKind::Celu, 0.5f}, [](double x) { return x > 0 ? x : std::expm1(2 * x) / 2; }, 4},
    {{UnaryKind::ThresholdedRelu, 1.5f}, [](double x) { return x <= 1.5 ? 0 : x; }, 0},
    {{UnaryKind::Shrink, 1.5f, 0.5f}, [](double x) { return x < -1.5   ? x + 0.5
                                                            : x <= 1.5 ? 0
                                                                       : x - 0.5; }, 0.5},
    {{UnaryKind::Softsign}, [](double x) { return std::isinf(x) ? std::copysign(1, x) : x / (1 + std::fabs(x)); }, 1.5},
    {{UnaryKind::Mish}, [](double x) { return x < -1e3 ? 0 : x * std::tanh(std::log1p(std::exp(x))); }, 5, 0x1p-100},
    {{UnaryKind::GeluTanh}, gelu_tanh, 4, 0x1p-24},
};

/// Special values, and then others of every size.
TestTensor reals_of_every_size(DataType type, size_t count, Random &random)
{
    std::vector<double> values = {NAN};
    for (const double size : {0., 0.5, 1., 1.5, 2.5, M_PI / 2, M_PI, 88.5, 89.4, 0x1p23 - 0.5, 1e30, HUGE_VAL})
        values.insert(values.end(), {size, -size});
#ifndef __arm__
    values.insert(values.end(), {1e-40, -1e-44, 1e-310, 709.5, -744., 0x1p52 - 0.5, 1e300});
#endif
    // Huge arguments come last, since they take their neighbours to the C library.
    for (size_t i = 0; i < count; ++i) {
        const double exponent = i < count / 2 ? random.real(0, 3) : random.real(-30, i < count * 7 / 8 ? 19 : 120);
        values.push_back(random.real() * std::exp2(exponent));
    }
    return tensor_of(type, values);
}

Expected unary_reference(const UnaryCase &each, const TestTensor &input)
{
    Expected expected;
    for (const double x : input.values())
        expected.push_back(input.step() > 0 ? Approximate{each.exact(x)}
                                            : near(each.exact(x), input.type(), each.ulps, each.floor));
    return expected;
}

TEST(Unary, KeepsItsErrorBounds)
{
    Random random(1);
    for (const DataType type : {DataType::F32, DataType::F64, DataType::F16, DataType::BFLOAT16}) {
        const TestTensor input = reals_of_every_size(type, type == DataType::F32 ? 1500 : 150, random);
        TestTensor output(*input.info());
        for (const UnaryCase &each : unary_cases) {
            if (type == DataType::F64 && each.op.kind > UnaryKind::Log) continue;
            EXPECT_EQ(mismatch_of(each.op, {&input}, output, unary_reference(each, input)), "")
                << "kind " << int(each.op.kind) << ", type " << int(type);
        }
    }
}

TEST(Unary, TakesAnyStridesAndWorksInPlace)
{
    Random random(2);
    const UnaryCase &exponential = unary_cases[size_t(UnaryKind::Exp)];
    for (size_t columns = 1; columns < 9000; columns += columns < 35 ? 1 : 4000) {
        const DataType type = random.pick({DataType::F32, DataType::F16, DataType::F64});
        TestTensor input = any_tensor({columns, 3U}, type, random), output = any_tensor(input.shape(), type, random);
        input.fill(random, -5, 5);
        const Expected expected = unary_reference(exponential, input);
        ASSERT_EQ(mismatch_of(exponential.op, {&input}, output, expected), "");
        run(exponential.op, {&input}, input);
        ASSERT_EQ(mismatch(input, expected), "");
    }
}

TEST(Unary, GivesTheNearestLevel)
{
    Random random(3);
    for (const UnaryCase &each : unary_cases) {
        const DataType type = random.pick({DataType::QASYMM8, DataType::QASYMM8_SIGNED});
        TestTensor input = any_tensor({67U, 2U}, type, random), output = any_tensor(input.shape(), type, random);
        input.fill(random, -4, 4);
        std::vector<double> values;
        for (const Approximate &held : held_by(output, unary_reference(each, input))) values.push_back(held.value);
        EXPECT_EQ(mismatch_of(each.op, {&input}, output, exactly(output, values)), "") << int(each.op.kind);
    }
}

TEST(Unary, WrapsIntegersAround)
{
    Random random(4);
    for (const DataType type : integer_types) {
        TestTensor input = any_tensor({37U, 2U}, type, random);
        fill_integers(input, random);
        for (const UnaryKind kind : {UnaryKind::Negate, UnaryKind::Abs, UnaryKind::Sign, UnaryKind::BitNot,
                                     UnaryKind::IsZero, UnaryKind::NonZero}) {
            const ops::Unary op{kind};
            TestTensor output = any_tensor(input.shape(), op.gives_booleans() ? DataType::U8 : type, random);
            std::vector<int64_t> expected = integers_of(input);
            for (int64_t &x : expected) {
                const bool negative = x < 0 && type != DataType::U64;
                if (kind == UnaryKind::Negate || (kind == UnaryKind::Abs && negative)) x = wrapped(-uint64_t(x), type);
                if (kind == UnaryKind::Sign) x = negative ? -1 : x != 0;
                if (kind == UnaryKind::BitNot) x = wrapped(~uint64_t(x), type);
                if (op.gives_booleans()) x = (x == 0) == (kind == UnaryKind::IsZero);
            }
            EXPECT_EQ(mismatch_of(op, {&input}, output, expected), "")
                << "kind " << int(kind) << ", type " << int(type);
        }
    }
}

TEST(Unary, ClassifiesFloats)
{
    for (const DataType type : {DataType::F16, DataType::F32, DataType::F64}) {
        const TestTensor input = tensor_of(type, {NAN, HUGE_VAL, -HUGE_VAL, -0., 0.25});
        TestTensor output(input.shape(), DataType::U8);
        EXPECT_EQ(mismatch_of(ops::Unary{UnaryKind::IsNan}, {&input}, output, within({1, 0, 0, 0, 0})), "");
        EXPECT_EQ(mismatch_of(ops::Unary{UnaryKind::IsInf}, {&input}, output, within({0, 1, 1, 0, 0})), "");
        EXPECT_EQ(mismatch_of(ops::Unary{UnaryKind::IsZero}, {&input}, output, within({0, 0, 0, 1, 0})), "");
        EXPECT_EQ(mismatch_of(ops::Unary{UnaryKind::NonZero}, {&input}, output, within({1, 1, 1, 0, 1})), "");
    }
}

TEST(Unary, RefusesWhatItCannotCompute)
{
    const auto status = [](ops::Unary op, DataType type) {
        return status_of(op, {TensorInfo(TensorShape(3U), 1, type)});
    };
    EXPECT_TRUE(refuses(status({UnaryKind::Exp}, DataType::S32), {"S32", "F32", "QASYMM8"}));
    EXPECT_TRUE(refuses(status({UnaryKind::Sin}, DataType::F64), {"type F64", "F16"}));
    EXPECT_TRUE(refuses(status({UnaryKind::BitNot}, DataType::F32), {"F32", "U64"}));
    EXPECT_TRUE(refuses(status({UnaryKind::Abs}, DataType::QSYMM16), {"QSYMM16"}));
    EXPECT_TRUE(refuses(status({UnaryKind::Abs}, DataType::QASYMM8), {"0 quantization scales"}));
    EXPECT_TRUE(refuses(status({UnaryKind::Celu}, DataType::F32), {"alpha", "positive"}));
}

} // namespace
} // namespace arm_compute::test::elements
