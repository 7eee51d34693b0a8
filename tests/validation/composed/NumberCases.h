// Plain integers, QSYMM16, sines and powers. The including file also defines Division.
#pragma once

#include "tests/validation/composed/Cases.h"

namespace arm_compute::test::composed {
namespace {

inline constexpr DataType Q16 = DataType::QSYMM16;

FACE_TEST(SinAndPower)
{
    check_unary<FACE(SinLayer)>([](double x) { return std::sin(x); }, -4);
    Operand base({19U, 3U}, F32, NCHW, 0.5), exponent(TensorShape(19U)), out;
    compute<FACE(ElementwisePower)>(&base, &exponent, &out);
    EXPECT_TRUE(out.holds(
        base.shape(), [&](At p) { return std::pow(base(p), exponent(p)); }, rounded));
    Operand whole(base.shape(), S32);
    EXPECT_TRUE(refused<FACE(ElementwisePower)>("input1 has type S32", &whole, &whole, &whole));
}

struct IntegerType {
    DataType type;
    int64_t low, high;

    double held(int64_t value, ConvertPolicy policy = ConvertPolicy::WRAP) const
    {
        if (policy == ConvertPolicy::SATURATE) return double(std::clamp(value, low, high));
        return double(((value - low) & (high - low)) + low);
    }
    std::vector<double> samples() const { return {double(low), double(high), held(-1), 0, 1, held(-7), 100}; }
};
inline constexpr IntegerType plain_integers[] = {
    {U8, 0, 255}, {DataType::S16, INT16_MIN, INT16_MAX}, {S32, INT32_MIN, INT32_MAX}};

FACE_TEST(IntegerArithmetic)
{
    for (const IntegerType &each : plain_integers)
        for (const ConvertPolicy policy : {ConvertPolicy::WRAP, ConvertPolicy::SATURATE}) {
            Operand a({7U}, each.type, each.samples()), b({1U, 7U}, each.type, each.samples()),
                out({7U, 7U}, each.type);
            const auto gives = [&](int64_t (*f)(int64_t, int64_t)) {
                return out.holds({7U, 7U}, [&](At p) { return each.held(f(int64_t(a(p)), int64_t(b(p))), policy); });
            };
            compute<FACE(ArithmeticAddition)>(&a, &b, &out, policy);
            EXPECT_TRUE(gives([](int64_t x, int64_t y) { return x + y; }));
            compute<FACE(ArithmeticSubtraction)>(&a, &b, &out, policy);
            EXPECT_TRUE(gives([](int64_t x, int64_t y) { return x - y; }));
            compute<FACE(PixelWiseMultiplication)>(&a, &b, &out, 1.f, policy, RoundingPolicy::TO_ZERO);
            EXPECT_TRUE(gives([](int64_t x, int64_t y) { return x * y; }));
            compute<FACE(ElementwiseMin)>(&a, &b, &out);
            EXPECT_TRUE(gives([](int64_t x, int64_t y) { return std::min(x, y); }));
            if (each.type != S32 || policy != ConvertPolicy::WRAP) continue;
            compute<Division>(&a, &b, &out);
            EXPECT_TRUE(gives([](int64_t x, int64_t y) { return y ? x / y : 0; }));
        }
}

FACE_TEST(IntegerProductsScaleAndWiden)
{
    const auto check = [](const IntegerType &left, const IntegerType &right, const IntegerType &result, int divisor) {
        for (const ConvertPolicy policy : {ConvertPolicy::WRAP, ConvertPolicy::SATURATE}) {
            Operand a({7U}, left.type, left.samples()), b({1U, 7U}, right.type, right.samples()),
                out({7U, 7U}, result.type);
            compute<FACE(PixelWiseMultiplication)>(&a, &b, &out, 1.f / float(divisor), policy, RoundingPolicy::TO_ZERO);
            EXPECT_TRUE(out.holds({7U, 7U}, [&](At p) {
                const int64_t product = int64_t(a(p)) * int64_t(b(p));
                return result.held(divisor == 255 ? std::llround(double(product) / 255) : product / divisor, policy);
            }));
        }
    };
    const auto &[bytes, shorts, words] = plain_integers;
    for (const int divisor : {255, 8}) check(bytes, bytes, bytes, divisor);
    for (const int divisor : {255, 32768}) check(shorts, shorts, shorts, divisor);
    check(bytes, bytes, shorts, 1);
    check(bytes, shorts, shorts, 2);
    if (on_cpu) check(words, words, words, 4);

    Operand levels({19U}, Q16, NCHW, -7, 7), products(levels.shape(), S32);
    const double step = levels.info()->quantization_info().uniform().scale;
    constexpr ConvertPolicy saturate = ConvertPolicy::SATURATE;
    compute<FACE(PixelWiseMultiplication)>(&levels, &levels, &products, 1.f, saturate, RoundingPolicy::TO_ZERO);
    EXPECT_TRUE(products.holds(levels.shape(), [&](At p) { return std::pow(std::round(levels(p) / step), 2); }));
    EXPECT_TRUE(refused<FACE(PixelWiseMultiplication)>("must be 1/255, or 1/2^n", &products, &products, &products, 0.3f,
                                                       saturate, RoundingPolicy::TO_ZERO));
}

FACE_TEST(IntegerMagnitudesAndMeans)
{
    for (const IntegerType &each : plain_integers) {
        const auto high = double(each.high);
        Operand in({7U}, each.type, each.samples()), large({3U}, each.type, {high, high, high - 4});
        Operand magnitude(in.shape(), each.type), sum({1U}, each.type), mean({1U}, each.type);
        compute<FACE(AbsLayer)>(&in, &magnitude);
        EXPECT_TRUE(magnitude.holds(in.shape(), [&](At p) { return each.held(std::abs(int64_t(in(p)))); }));
        compute<FACE(ReductionOperation)>(&large, &sum, 0U, ReductionOperation::SUM);
        EXPECT_TRUE(sum.holds({1U}, [&](At) { return each.held(3 * each.high - 4); }));
        compute<FACE(ReduceMean)>(&large, Coordinates(0), true, &mean);
        EXPECT_TRUE(mean.holds({1U}, [&](At) { return high - 2; }));
    }
}

/// The nearest real number that a QSYMM16 tensor of this scale holds, with ties to even.
inline double wide_level(double value, double scale)
{
    return std::clamp(std::nearbyint(value / scale), -32768., 32767.) * scale;
}

FACE_TEST(Symmetric16Arithmetic)
{
    constexpr ConvertPolicy policy = ConvertPolicy::SATURATE;
    Operand a({19U, 3U}, Q16, NCHW, -7, 7), b({19U}, Q16, NCHW, -7, 7), reals(a.shape(), F32, NCHW, -9, 9);
    b.info()->set_quantization_info(QuantizationInfo(0x1p-5f));
    for (const float scale : {0x1p-12f, 0.25f}) {
        Operand out(a.shape(), Q16);
        out.info()->set_quantization_info(QuantizationInfo(scale));
        const auto gives = [&](const Formula &f) {
            return out.holds(a.shape(), [&](At p) { return wide_level(f(p), scale); });
        };
        compute<FACE(ArithmeticAddition)>(&a, &b, &out, policy);
        EXPECT_TRUE(gives([&](At p) { return a(p) + b(p); }));
        compute<FACE(ArithmeticSubtraction)>(&a, &b, &out, policy);
        EXPECT_TRUE(gives([&](At p) { return a(p) - b(p); }));
        compute<FACE(PixelWiseMultiplication)>(&a, &b, &out, 0.5f, policy, RoundingPolicy::TO_ZERO);
        EXPECT_TRUE(gives([&](At p) { return a(p) * b(p) / 2; }));
        compute<FACE(QuantizationLayer)>(&reals, &out);
        EXPECT_TRUE(gives([&](At p) { return reals(p); }));
        EXPECT_TRUE(refused<FACE(ArithmeticAddition)>("QSYMM16 takes none", &a, &b, &out, policy,
                                                      ActivationLayerInfo(ActivationFunction::RELU)));
    }
}

FACE_TEST(Symmetric16Activations)
{
    Operand in({67U, 3U}, Q16, NCHW, -8, 7.875), squashed;
    compute<FACE(ActivationLayer)>(&in, &squashed, ActivationLayerInfo(ActivationFunction::TANH, 1, 1));
    EXPECT_TRUE(squashed.holds(in.shape(), [&](At p) { return wide_level(std::tanh(in(p)), 0x1p-15); }));
    Operand gate;
    compute<FACE(ActivationLayer)>(&in, &gate, ActivationLayerInfo(ActivationFunction::LOGISTIC));
    EXPECT_TRUE(gate.holds(in.shape(), [&](At p) { return wide_level(1 / (1 + std::exp(-in(p))), 0x1p-15); }));
    Operand rectified;
    compute<FACE(ActivationLayer)>(&in, &rectified, ActivationLayerInfo(ActivationFunction::LU_BOUNDED_RELU, 3, -1));
    EXPECT_TRUE(rectified.holds(in.shape(), [&](At p) { return std::clamp(in(p), -1., 3.); }));
}

FACE_TEST(LowpBiasesAsAColumn)
{
    Operand a({1U, 2U}, Q8, {3, 5}), b({3U, 1U}, Q8, {1, 2, 4}), biases({1U, 3U}, S32, {10, 20, 30}),
        out({3U, 2U}, S32);
    for (Operand *levels : {&a, &b}) levels->info()->set_quantization_info(QuantizationInfo(1.f, 0));
    compute<FACE(GEMMLowpMatrixMultiplyCore)>(&a, &b, &biases, &out);
    EXPECT_TRUE(out.holds({3U, 2U}, [&](At p) { return a(p) * b(p) + biases({0, p[0]}); }));
}

} // namespace
} // namespace arm_compute::test::composed
