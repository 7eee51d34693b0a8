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

TEST(Pooling, IndicesAreTheFirstMaximumsPlaceInItsWindow)
{
    Random random(7);
    for (size_t channels = 1; channels < 80; channels += channels < 18 ? 1 : 16) {
        const DataLayout layout = random.pick({DataLayout::NHWC, DataLayout::NHWC, DataLayout::NCHW});
        const size_t width = random.between(2, 4), height = random.between(2, 3);
        const ImageShape in{channels, 5, 4, 1}, out{channels, (7 - width) / 2 + 1, 7 - height, 1};
        TestTensor src(in.in(layout), random.pick({DataType::F32, DataType::F16}), layout, Storage::any(random));
        TestTensor dst(out.in(layout), src.type(), layout),
            indices(dst.shape(), DataType::U32, layout, Storage::any(random));
        for (size_t i = 0; i < src.size(); ++i) src.set(i, -double(random.between(1, 5)));
        const auto place = [&](const ImageShape &image, size_t c, size_t x, size_t y) {
            return index_of(layout == DataLayout::NHWC ? Position{c, x, y} : Position{x, y, c}, image.in(layout));
        };

        std::vector<double> maxima(dst.size(), -9), expected(dst.size());
        for (size_t i = 0; i < dst.size(); ++i) {
            const size_t c = i % channels, x = i / channels % out.width, y = i / channels / out.width,
                         at = place(out, c, x, y);
            for (size_t tap = 0; tap < width * height; ++tap) {
                const size_t in_x = 2 * x + tap % width - 1, in_y = y + tap / width - 1;
                if (in_x >= in.width || in_y >= in.height || src.get(place(in, c, in_x, in_y)) <= maxima[at]) continue;
                maxima[at] = src.get(place(in, c, in_x, in_y)), expected[at] = double(tap);
            }
        }
        PoolingLayerInfo info(PoolingType::MAX, Size2D(width, height), layout, PadStrideInfo(2, 1, 1, 1));
        info.use_kernel_indices = true;
        ASSERT_EQ(
            mismatch_anywhere(indices, within(expected), [&] { run_once<NEPoolingLayer>(&src, &dst, info, &indices); }),
            "")
            << channels;
        ASSERT_EQ(dst.values(), maxima);
    }
}

} // namespace
} // namespace arm_compute::test
