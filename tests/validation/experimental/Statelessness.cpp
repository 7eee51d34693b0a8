// What oneDNN counts on: it shares one operator between layers and threads, and brings its own scheduler and memory.
#include "arm_compute/runtime/NEON/functions/NEWinogradConvolutionLayer.h"
#include "arm_compute/runtime/Scheduler.h"
#include "arm_compute/runtime/experimental/low_level/CpuGemmAssemblyDispatch.h"
#include "arm_compute/runtime/experimental/operators/CpuDepthwiseConv2d.h"
#include "arm_compute/runtime/experimental/operators/CpuGEMMLowp.h"
#include "arm_compute/runtime/experimental/operators/CpuGemmConv2d.h"
#include "arm_compute/runtime/experimental/operators/CpuGemmDirectConv2d.h"
#include "arm_compute/runtime/experimental/operators/CpuPool2d.h"
#include "tests/support/Allocations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/ForeignScheduler.h"
#include "tests/support/Operands.h"
#include "tests/support/ProductReferences.h"
#include "tests/support/Requantization.h"
#include "tests/validation/experimental/Packs.h"

#include <gtest/gtest.h>

#include <deque>

namespace arm_compute::test {
namespace {

using namespace experimental::op;

const PadStrideInfo same_3x3(1, 1, 1, 1);

/// One of many layers of the same shape, with an image of `width` by 9. Its whole numbers give exact results.
struct SharedLayer {
    SharedLayer(uint64_t seed, bool fixed_format, size_t width = 10)
        : src({8, width, 9}, DataType::F32, DataLayout::NHWC), plain({8, 3, 3, 37}, DataType::F32, DataLayout::NHWC),
          bias(TensorShape(37)), dst({37, width, 9}, DataType::F32, DataLayout::NHWC)
    {
        Random random(seed);
        for (TestTensor *tensor : {&src, &plain, &bias}) fill_whole(*tensor, random, -9, 9);
        for (const Approximate &result : reference(ops::Convolution{same_3x3, {1, 1}, 1, {}}, src, plain, &bias, dst))
            expected.push_back(result.value);
        if (!fixed_format) return;
        WeightFormat format = WeightFormat::ANY;
        weights_info.set_weight_format(format);
        CpuGemmConv2d::has_opt_impl(format, src.info(), plain.info(), bias.info(), dst.info(), same_3x3, weights_info)
            .throw_if_error();
        weights_info.set_weight_format(format);
        fixed.emplace(plain, FixedFormatWeights::Filters, format);
    }

    const ITensor *weights() const { return fixed ? static_cast<const ITensor *>(&*fixed) : &plain; }

    CpuGemmConv2d configured()
    {
        CpuGemmConv2d op;
        op.configure(src.info(), weights()->info(), bias.info(), dst.info(), same_3x3, weights_info);
        return op;
    }

    bool is_computed_by(CpuGemmConv2d &op)
    {
        dst.erase();
        run_with(op, {&src, weights(), &bias}, dst);
        return dst.values() == expected;
    }

    TestTensor src, plain, bias, dst;
    std::optional<FixedFormatWeights> fixed;
    WeightsInfo weights_info;
    std::vector<double> expected;
};

/// With plain weights, and with a fixed format. The operator outlives all that it was configured with.
class SharedOperator : public testing::TestWithParam<bool> {
protected:
    CpuGemmConv2d op = SharedLayer(0, GetParam()).configured();
};
INSTANTIATE_TEST_SUITE_P(, SharedOperator, testing::Bool(),
                         [](const auto &mode) { return mode.param ? "FixedFormat" : "Plain"; });

TEST_P(SharedOperator, RunsFromFourThreadsWithDifferentWeights)
{
    const ScopedThreads threads(3);
    std::deque<SharedLayer> layers;
    std::vector<std::thread> callers;
    std::atomic<int> right{0};
    for (uint64_t seed = 1; seed <= 4; ++seed) layers.emplace_back(seed, GetParam());
    for (SharedLayer &layer : layers)
        callers.emplace_back([&] {
            for (int run = 0; run < 5; ++run) right += layer.is_computed_by(op);
        });
    for (std::thread &caller : callers) caller.join();
    EXPECT_EQ(right, 20);
}

TEST_P(SharedOperator, FollowsWeightsAddressesAndThreadCounts)
{
    SharedLayer first(1, GetParam()), second(2, GetParam());
    for (const unsigned count : {1U, 4U, 2U}) {
        const ScopedThreads threads(count);
        EXPECT_TRUE(first.is_computed_by(op)) << count;
        EXPECT_TRUE(second.is_computed_by(op)) << count;
    }
    // New weights at the old address.
    std::fill_n(first.weights()->buffer(), first.weights()->info()->total_size(), 0);
    for (size_t i = 0; i < first.expected.size(); ++i) first.expected[i] = first.bias.get(i % 37);
    EXPECT_TRUE(first.is_computed_by(op));
}

TEST_P(SharedOperator, RunsOnAForeignScheduler)
{
    const Scheduler::Type before = Scheduler::get_type();
    const auto scheduler = std::make_shared<ForeignScheduler>();
    scheduler->set_num_threads(3);
    Scheduler::set(scheduler);
    // Wide enough to be worth sharing even with the longest vectors.
    SharedLayer wide(1, GetParam(), 80);
    op = wide.configured();
    EXPECT_TRUE(wide.is_computed_by(op));
    EXPECT_GT(scheduler->jobs(), 0U);
    Scheduler::set(before);
}

TEST_P(SharedOperator, AllocatesNothingOnceWarm)
{
    const ScopedThreads threads(1);
    SharedLayer layer(1, GetParam());
    EXPECT_TRUE(layer.is_computed_by(op));
    const size_t before = allocation_count();
    run_with(op, {&layer.src, layer.weights(), &layer.bias}, layer.dst);
    EXPECT_EQ(allocation_count(), before);
}

TEST_P(SharedOperator, PacksOnlyPlainWeightsAndOnlyIntoAWorkspaceThatIsLargeEnough)
{
    SharedLayer layer(1, GetParam());
    const experimental::MemoryInfo wanted = op.workspace().at(0);
    EXPECT_EQ(wanted.size == 0, GetParam());
    for (const size_t size : {wanted.size, size_t(64)}) {
        if (size == 0) continue;
        TestTensor memory(TensorShape(size), DataType::U8);
        const std::vector<uint8_t> before = memory.bytes();
        ITensorPack pack{{ACL_SRC_0, &layer.src},
                         {ACL_SRC_1, layer.weights()},
                         {ACL_BIAS, &layer.bias},
                         {ACL_DST, &layer.dst},
                         {wanted.slot, &memory}};
        layer.dst.erase();
        op.run(pack);
        EXPECT_EQ(layer.dst.values(), layer.expected);
        EXPECT_EQ(memory.bytes() != before, size == wanted.size);
    }
}

TEST(Workspace, HasEveryPositionThatOneDnnReadsAndUsesOnlyTheFirst)
{
    const auto image = [](const TensorShape &shape) { return TensorInfo(shape, 1, DataType::F32, DataLayout::NHWC); };
    const TensorInfo src = image({4, 4, 4}), filters = image({4, 3, 3, 4}), matrix = image({4, 4});
    const TensorInfo bytes({4, 4}, 1, DataType::QASYMM8_SIGNED, QuantizationInfo(1.f, 0, true));
    const auto check = [](auto op, size_t positions, const auto &configure) {
        size_t first_size = 0;
        for (const unsigned count : {1U, 4U}) {
            const ScopedThreads threads(count);
            TensorInfo dst;
            configure(op, &dst);
            const experimental::MemoryRequirements entries = op.workspace();
            ASSERT_GE(entries.size(), positions);
            EXPECT_EQ(entries[0].slot, ACL_INT_0);
            EXPECT_EQ(entries[0].alignment, 64U);
            for (size_t i = 1; i < entries.size(); ++i) EXPECT_EQ(entries[i].size, 0U);
            if (count == 1) first_size = entries[0].size;
            EXPECT_EQ(entries[0].size, first_size);
        }
    };
    check(CpuGemmConv2d(), 13, [&](auto &op, auto *dst) { op.configure(&src, &filters, nullptr, dst, same_3x3); });
    check(CpuGemmDirectConv2d(), 4, [&](auto &op, auto *dst) { op.configure(&src, &filters, nullptr, dst, {}); });
    check(CpuDepthwiseConv2d(), 2, [&](auto &op, auto *dst) { op.configure(&src, &filters, nullptr, dst, same_3x3); });
    check(ll::CpuGemmAssemblyDispatch(), 3, [&](auto &op, auto *dst) { op.configure(&matrix, &matrix, nullptr, dst); });
    check(CpuGEMMLowp(), 10, [&](auto &op, auto *dst) { op.configure(&bytes, &bytes, nullptr, dst); });
    check(CpuPool2d(), 1,
          [&](auto &op, auto *dst) { op.configure(&src, dst, PoolingLayerInfo(PoolingType::MAX, DataLayout::NHWC)); });
}

TEST(Packs, AnEmptyTensorMayStandForAnAbsentBiasButNoneMayBeMissingOrOfAnotherShape)
{
    SharedLayer layer(1, false);
    CpuGemmConv2d op;
    const auto complaint = [&](std::initializer_list<const ITensor *> inputs) -> std::string {
        try {
            run_with(op, inputs, layer.dst);
            return "";
        } catch (const std::runtime_error &error) {
            return error.what();
        }
    };
    EXPECT_EQ(complaint({}), "the operator has not been configured; call configure first");
    op.configure(layer.src.info(), layer.plain.info(), nullptr, layer.dst.info(), same_3x3);
    const Tensor empty = nullptr;
    EXPECT_EQ(complaint({&layer.src, &layer.plain, &empty}), "");
    EXPECT_EQ(layer.dst.get(0), layer.expected[0] - layer.bias.get(0));
    EXPECT_EQ(complaint({&layer.src}), "CpuGemmConv2d: the pack has no tensor in slot 1");
    EXPECT_EQ(complaint({&layer.src, &layer.bias}),
              "CpuGemmConv2d: slot 1 holds F32 of shape (37), but was configured for F32 of shape (8,3,3,37)");
}

TEST(ImportedWeights, AreTransformedAgainOnlyAfterAnotherImport)
{
    SharedLayer layer(1, false);
    Tensor weights;
    weights.allocator()->init(*layer.plain.info());
    NEWinogradConvolutionLayer function;
    function.configure(&layer.src, &weights, nullptr, &layer.dst, same_3x3);
    const auto gives_zeros = [&] {
        function.run();
        return layer.dst.values() == std::vector(layer.dst.size(), 0.);
    };
    weights.allocator()->import_memory(layer.plain.buffer());
    EXPECT_FALSE(gives_zeros());
    layer.plain.assign(std::vector(layer.plain.size(), 0.));
    EXPECT_FALSE(gives_zeros());
    weights.allocator()->free();
    EXPECT_FALSE(gives_zeros());
    weights.allocator()->import_memory(layer.plain.buffer());
    EXPECT_TRUE(gives_zeros());
}

} // namespace
} // namespace arm_compute::test
