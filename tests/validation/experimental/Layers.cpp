// The operators that stand for whole functions.
#include "arm_compute/runtime/experimental/operators/CpuGemm.h"
#include "arm_compute/runtime/experimental/operators/CpuMeanStdDevNormalization.h"
#include "arm_compute/runtime/experimental/operators/CpuWinogradConv2d.h"
#include "tests/support/Expected.h"
#include "tests/validation/experimental/Packs.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test {
namespace {

TEST(LayerOperators, GemmTakesNewWeightsInEachRun)
{
    using experimental::op::CpuGemm;
    TestTensor a({2U, 1U}), b({3U, 2U}), c({3U, 1U}), d({3U, 1U});
    a.assign({1, 10}), c.assign({1, 2, 3});
    CpuGemm gemm;
    gemm.configure(a.info(), b.info(), c.info(), d.info(), 2, -1);
    for (const double last : {6., -6.}) {
        b.assign({1, 2, 3, 4, 5, last});
        run_with(gemm, {&a, &b, &c}, d);
        EXPECT_EQ(d.values(), (std::vector<double>{81, 102, 3 + 20 * last}));
    }
    EXPECT_TRUE(refuses(CpuGemm::validate(b.info(), b.info(), nullptr, d.info(), 1, 0), {"CpuGemm", "depth"}));

    GEMMInfo query;
    query.set_fixed_format(true), query.set_weight_format(WeightFormat::ANY);
    WeightFormat format = WeightFormat::ANY;
    ASSERT_TRUE(CpuGemm::has_opt_impl(format, a.info(), b.info(), nullptr, d.info(), query));
    EXPECT_TRUE(is_fixed_format(format));
}

TEST(LayerOperators, Winograd)
{
    using experimental::op::CpuWinogradConv2d;
    constexpr DataLayout nhwc = DataLayout::NHWC;
    TestTensor src({1U, 4U, 3U}, DataType::F32, nhwc), weights({1U, 3U, 3U}, DataType::F32, nhwc),
        bias(TensorShape(1U)), dst({1U, 2U}, DataType::F32, nhwc);
    src.assign({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}), weights.assign({1, 0, 0, 0, 2, 0, 0, 0, -1}),
        bias.assign({-3});
    CpuWinogradConv2d op;
    op.configure(src.info(), weights.info(), bias.info(), dst.info(), {}, ActivationFunction::RELU);
    run_with(op, {&src, &weights, &bias}, dst);
    EXPECT_EQ(mismatch(dst, within({0, 1}, 0, 6e-5 * 12 * 2)), "");
    EXPECT_TRUE(refuses(CpuWinogradConv2d::validate(src.info(), weights.info(), nullptr, dst.info(), {2, 2}),
                        {"CpuWinogradConv2d"}));
}

TEST(LayerOperators, NormalizationInPlace)
{
    using experimental::op::CpuMeanStdDevNormalization;
    TestTensor rows({2U, 2U});
    rows.assign({1, 7, 4, 4});
    CpuMeanStdDevNormalization op;
    op.configure(rows.info(), nullptr, 7);
    run_with(op, {&rows}, rows);
    EXPECT_EQ(mismatch(rows, within({-0.75, 0.75, 0, 0}, 1e-6)), "");
    const TensorInfo integers(rows.shape(), 1, DataType::S32);
    EXPECT_TRUE(refuses(CpuMeanStdDevNormalization::validate(&integers), {"CpuMeanStdDevNormalization", "S32"}));
}

} // namespace
} // namespace arm_compute::test
