// Results that show which arithmetic a product used.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Functions.h"
#include "tests/validation/operators/ProductTest.h"

namespace arm_compute::test {
namespace {

/// Whether the values add up to `expected` in a product with a column of ones.
std::string mismatch_of_total(const std::vector<double> &values, DataType type, DataType output_type, double expected,
                              const GEMMInfo &info = {})
{
    TestTensor a(TensorShape(values.size()), type), b(TensorShape(1, values.size()), type),
        d(TensorShape(1), output_type);
    a.assign(values);
    b.assign(std::vector(values.size(), 1.));
    return mismatch_anywhere(
        d, within({expected}), [&] { run_once<NEGEMM>(&a, &b, nullptr, &d, 1.f, 0.f, info); }, cpu::usable_isas());
}

TEST(ProductNumerics, LongF16SumsDoNotStall)
{
    EXPECT_EQ(mismatch_of_total(std::vector(4096, 1.), DataType::F16, DataType::F16, 4096), "");
}

TEST(ProductNumerics, UseFp32AccLosesNothingInF16)
{
    GEMMInfo info;
    info.set_use_fp32_acc(true);
    EXPECT_EQ(mismatch_of_total({2048, 1, 1, 1, 1}, DataType::F16, DataType::F16, 2052, info), "");
    EXPECT_EQ(mismatch_of_total({60000, 60000, -60000}, DataType::F16, DataType::F16, 60000, info), "");
}

TEST(ProductNumerics, BfloatSumsAreF32AndMayStaySo)
{
    EXPECT_EQ(mismatch_of_total({256, 1, 1, 1, 1}, DataType::BFLOAT16, DataType::BFLOAT16, 260), "");
    EXPECT_EQ(mismatch_of_total({65536, 1}, DataType::BFLOAT16, DataType::F32, 65537), "");
}

TEST(ProductNumerics, F32IsNotNarrowedWithoutFastMath)
{
    EXPECT_EQ(mismatch_of_total({1 + 0x1p-20, 2}, DataType::F32, DataType::F32, 3 + 0x1p-20), "");
}

TEST(ProductNumerics, ExtremeLevelsAtDepthAndAPrunedChannel)
{
    constexpr size_t depth = 2048;
    const auto quantized = [](const TensorShape &shape, DataType type, const QuantizationInfo &quantization) {
        return TestTensor(TensorInfo(shape, 1, type, quantization));
    };
    TestTensor src = quantized(TensorShape(depth, 2), DataType::QASYMM8, {1.f, 0});
    TestTensor weights = quantized(TensorShape(depth, 2), DataType::QSYMM8_PER_CHANNEL, std::vector{1.f, 0.f});
    TestTensor dst = quantized(TensorShape(2, 2), DataType::QASYMM8, {0x1p19f, 200});
    std::fill_n(src.buffer(), src.size(), 255);
    std::fill_n(weights.buffer(), weights.size(), 0x80);
    // 2048 x 255 x -128 is -127.5 steps, and the tie goes up.
    const Approximate tie{-127.5 * 0x1p19, 0, -127 * 0x1p19}, zero{0, 0, 0};
    EXPECT_EQ(mismatch_anywhere(
                  dst, {tie, zero, tie, zero}, [&] { run_once<NEFullyConnectedLayer>(&src, &weights, nullptr, &dst); },
                  cpu::usable_isas()),
              "");
}

} // namespace
} // namespace arm_compute::test
