#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

#include <limits>

namespace arm_compute::test {
namespace {

using ops::ImageShape;

/// The output's size comes from the function; `RoundsTheOutputSize` checks that.
std::string mismatch_of(const PoolingLayerInfo &info, const ImageShape &image, Random &random,
                        DataType type = DataType::F32)
{
    TestTensor input(any_info(image.in(info.data_layout), type, random, 2, info.data_layout), Storage::any(random));
    input.fill(random, -2, 1);
    Tensor inferred;
    NEPoolingLayer().configure(&input, &inferred, info);
    if (random.one_in(2)) inferred.info()->set_quantization_info(any_info({}, type, random, 1.5).quantization_info());
    TestTensor output(*inferred.info(), Storage::any(random));

    PoolingLayerInfo sized = info;
    if (info.is_global_pooling) sized.pool_size = {image.width, image.height};
    return mismatch_anywhere(output, held_by(output, pooling_reference(sized, input, output.shape())),
                             [&] { run_once<NEPoolingLayer>(&input, &output, info); });
}

TEST(Pooling, MatchesTheReferenceForAnyWindow)
{
    Random random(1);
    const auto between = [&](size_t low, size_t high) { return unsigned(random.between(low, high)); };
    for (size_t trial = 0; trial < 150; ++trial) {
        const unsigned width = between(1, 4), height = random.one_in(2) ? width : between(1, 4);
        const PadStrideInfo slide{between(1, 3),
                                  between(1, 3),
                                  between(0, width),
                                  between(0, width),
                                  between(0, height),
                                  between(0, height),
                                  random.pick({DimensionRoundingType::FLOOR, DimensionRoundingType::CEIL})};
        PoolingLayerInfo info{random.pick({PoolingType::MAX, PoolingType::AVG, PoolingType::L2}), Size2D(width, height),
                              random.pick({DataLayout::NHWC, DataLayout::NCHW}), slide, random.one_in(2)};
        info.use_inf_as_limit = random.one_in(2);
        const ImageShape image{between(1, 19), between(width, 9), between(height, 6), between(1, 2)};
        ASSERT_EQ(mismatch_of(info, image, random), "") << "trial " << trial;
        const DataType type = info.pool_type == PoolingType::L2 ? DataType::F16 : narrow_types[trial % 3];
        ASSERT_EQ(mismatch_of(info, image, random, type), "") << "narrow trial " << trial;
    }
}

TEST(Pooling, ReducesWholeImages)
{
    Random random(2);
    for (const PoolingType type : {PoolingType::MAX, PoolingType::AVG, PoolingType::L2})
        for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW})
            EXPECT_EQ(mismatch_of(PoolingLayerInfo(type, layout), {531, 7, 3, 2}, random), "");
    for (const DataType type : narrow_types)
        for (const PoolingType pool : {PoolingType::MAX, PoolingType::AVG})
            EXPECT_EQ(mismatch_of(PoolingLayerInfo(pool, DataLayout::NHWC), {531, 7, 3, 1}, random, type), "");
}

TEST(Pooling, SplitsALargeImageBetweenThreads)
{
    Random random(3);
    EXPECT_EQ(
        mismatch_of(PoolingLayerInfo(PoolingType::MAX, 3, DataLayout::NHWC, {1, 1, 1, 1}), {64, 30, 30, 1}, random),
        "");
}

TEST(Pooling, RoundsTheOutputSize)
{
    TestTensor input(TensorShape(6U)), floor(TensorShape(2U)), ceiling(TensorShape(3U));
    input.assign({1, 2, 3, 4, 5, 6});
    PoolingLayerInfo info(PoolingType::AVG, Size2D(3, 1), DataLayout::NCHW, PadStrideInfo(2, 1));
    run_once<NEPoolingLayer>(&input, &floor, info);
    EXPECT_EQ(mismatch(floor, within({2, 4})), "");
    // The last window overhangs the image, and what it overhangs is not padding.
    info.pad_stride_info = PadStrideInfo(2, 1, 0, 0, DimensionRoundingType::CEIL);
    run_once<NEPoolingLayer>(&input, &ceiling, info);
    EXPECT_EQ(mismatch(ceiling, within({2, 4, 5.5})), "");
}

TEST(Pooling, StartsAMaximumFromTheLimitAskedFor)
{
    TestTensor input(TensorShape(2U)), output(TensorShape(1U));
    input.assign({-HUGE_VAL, -HUGE_VAL});
    PoolingLayerInfo info(PoolingType::MAX, DataLayout::NCHW);
    const auto run = [&] { run_once<NEPoolingLayer>(&input, &output, info); };
    EXPECT_EQ(mismatch_anywhere(output, within({-HUGE_VAL}), run), "");
    info.use_inf_as_limit = false;
    EXPECT_EQ(mismatch_anywhere(output, within({std::numeric_limits<float>::lowest()}), run), "");
}

} // namespace
} // namespace arm_compute::test
