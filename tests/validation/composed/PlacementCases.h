// The functions that scatter and crop. The including file also defines Upsample.
#pragma once

#include "tests/validation/composed/Cases.h"

namespace arm_compute::test::composed {
namespace {

inline double scattered(ScatterFunction function, double old, double update)
{
    switch (function) {
    case ScatterFunction::Update: break;
    case ScatterFunction::Add: return old + update;
    case ScatterFunction::Sub: return old - update;
    case ScatterFunction::Max: return std::max(old, update);
    case ScatterFunction::Min: return std::min(old, update);
    }
    return update;
}

FACE_TEST(ScatterAppliesUpdatesInOrderAndSkipsThoseOutside)
{
    // Three name (1, 2), and three lie outside.
    const std::vector<double> pairs = {1, 2, 0, 0, 1, 2, -1, 1, 2, 0, 1, 2, 0, 3, 1, 0};
    for (const DataType type : {F32, F16, S32, DataType::U32, U8})
        for (int f = 0; f <= int(ScatterFunction::Min); ++f) {
            const auto function = ScatterFunction(f);
            const bool is_sub = function == ScatterFunction::Sub;
            Operand src({19U, 3U, 2U}, type, NCHW, is_sub ? 30 : 0, is_sub ? 39 : 9), indices({2U, 4U, 2U}, S32, pairs);
            Operand updates({19U, 4U, 2U}, type, NCHW, 0, 9), out;
            compute<FACE(Scatter)>(&src, &updates, &indices, &out, ScatterInfo(function, false));
            EXPECT_TRUE(out.holds(src.shape(),
                                  [&](At p) {
                                      double value = src(p);
                                      for (size_t i = 0; i < 8; ++i)
                                          if (pairs[2 * i] == p[2] && pairs[2 * i + 1] == p[1])
                                              value = scattered(function, value, updates({p[0], i % 4, i / 4}));
                                      return value;
                                  }))
                << "function " << f << ", type " << int(type);
        }
}

FACE_TEST(ScatterOntoZeros)
{
    const ScatterInfo info(ScatterFunction::Add, true);
    Operand indices({1U, 4U}, DataType::U32, {3, 0, 3, 4e9}), updates({4U}, F32, {1, 2, 4, 8}), out(TensorShape(5U));
    compute<FACE(Scatter)>(absent, &updates, &indices, &out, info);
    EXPECT_TRUE(out.holds({5U}, [](At p) { return p[0] == 0 ? 2 : p[0] == 3 ? 5 : 0; }));

    Operand fewer(TensorShape(3U)), empty;
    EXPECT_TRUE(refused<FACE(Scatter)>("updates has shape", absent, &fewer, &indices, &out, info));
    EXPECT_TRUE(refused<FACE(Scatter)>("indices has type F32", absent, &updates, &updates, &out, info));
    EXPECT_TRUE(refused<FACE(Scatter)>("the output", absent, &updates, &indices, &empty, info));
    EXPECT_TRUE(
        refused<FACE(Scatter)>("src", absent, &updates, &indices, &out, ScatterInfo(ScatterFunction::Add, false)));
}

FACE_TEST(ScatterOrdersUnsignedNumbers)
{
    Operand src({2U}, DataType::U32, {1, 4e9}), updates({2U}, DataType::U32, {3e9, 5}), indices({1U, 2U}, S32, {0, 1});
    compute<FACE(Scatter)>(&src, &updates, &indices, &src, ScatterInfo(ScatterFunction::Max, false));
    EXPECT_TRUE(src.holds({2U}, [](At p) { return p[0] == 0 ? 3e9 : 4e9; }));
}

FACE_TEST(PoolingIndicesAndUnpooling)
{
    for (const Images images : both_layouts) {
        // Windows overlap across, and reach into the padding. The CPU takes the channels in two groups.
        const PoolingLayerInfo info(PoolingType::MAX, Size2D(3, 2), images.layout, PadStrideInfo(2, 2, 1, 0));
        Operand in(images.shape(259, 5, 4, 2), F32, images.layout), pooled, indices;
        const auto index_of = [&](At p) {
            return double((p[2] * int(in.shape()[1]) + p[1]) * int(in.shape()[0]) + p[0]);
        };
        const auto best = [&](int c, int x, int y, int n) {
            At place = images.at(c, std::max(2 * x - 1, 0), 2 * y, n);
            for (int i = 0; i < 6; ++i) {
                const At other = images.at(c, std::clamp(2 * x - 1 + i % 3, 0, 4), 2 * y + i / 3, n);
                if (in(other) > in(place)) place = other;
            }
            return index_of(place);
        };
        compute<FACE(PoolingLayer)>(&in, &pooled, info, &indices);
        EXPECT_TRUE(indices.holds(images.shape(259, 3, 2, 2), images.each(best)));

        Operand out;
        compute<FACE(MaxUnpoolingLayer)>(&pooled, &indices, &out, info);
        EXPECT_TRUE(out.holds(in.shape(), images.each([&](int c, int x, int y, int n) {
            const At here = images.at(c, x, y, n);
            for (int window = 0; window < 3; ++window)
                if (best(c, window, y / 2, n) == index_of(here)) return in(here);
            return 0.;
        })));
        EXPECT_TRUE(refused<FACE(MaxUnpoolingLayer)>("indices has type F32", &pooled, &pooled, &out, info));
    }
}

FACE_TEST(UnpoolingFillsWithRealZerosAndChecksIndices)
{
    const PoolingLayerInfo info(PoolingType::MAX, 2, NCHW, PadStrideInfo(2, 2));
    Operand in({2U}, Q8, {-1.5, 2}), indices({2U}, DataType::U32, {6, 2}), out({5U, 2U}, Q8);
    compute<FACE(MaxUnpoolingLayer)>(&in, &indices, &out, info);
    EXPECT_TRUE(out.holds({5U, 2U}, [](At p) { return p[0] + 5 * p[1] == 6 ? -1.5 : p[0] + 5 * p[1] == 2 ? 2 : 0; }));
    indices.assign({6, 10});
    EXPECT_THROW(configure_and_run<FACE(MaxUnpoolingLayer)>(&in, &indices, &out, info), std::runtime_error);
}

FACE_TEST(Upsampling)
{
    const PadStrideInfo info(3, 2, 1, 0, 2, 0, DimensionRoundingType::FLOOR);
    for (const Images images : both_layouts)
        for (const DataType type : {F32, Q8}) {
            Operand in(images.shape(3, 4, 2, 2), type, images.layout),
                out(images.shape(3, 12, 5, 2), type, images.layout);
            compute<Upsample>(&in, &out, info);
            EXPECT_TRUE(out.holds(out.shape(), images.each([&](int c, int x, int y, int n) {
                return x % 3 == 1 && y % 2 == 0 && y > 0 ? in(images.at(c, x / 3, y / 2 - 1, n)) : 0;
            })));
            EXPECT_TRUE(refused<Upsample>("must be at least 11", &in, &in, info));
        }
}

/// One axis of a box.
struct BoxAxis {
    BoxAxis(double from, double to, int pixels, int outputs, int index)
        : start(int(std::floor(from * (pixels - 1) + 0.5))), end(int(std::floor(to * (pixels - 1) + 0.5))),
          image(pixels), size(std::abs(end - start) + 1), place(float(index) * (float(size) / float(outputs)))
    {
    }

    /// Negative if it is outside.
    int pixel(int tap) const
    {
        const int step = int(place) + tap, at = end < start ? start - step : start + step;
        return step < size && at < image ? at : -1;
    }
    double weight(int tap) const { return tap == 0 ? 1 - (place - std::floor(place)) : place - std::floor(place); }

    int start, end, image, size;
    double place;
};

FACE_TEST(CropResize)
{
    for (const DataType type : {F32, U8})
        for (const InterpolationPolicy method :
             {InterpolationPolicy::BILINEAR, InterpolationPolicy::NEAREST_NEIGHBOR}) {
            // The whole image, a mirrored box, one that overhangs, and one pixel.
            Operand boxes({4U, 4U}, F32,
                          {0, 0, 1, 1, 0.75, 0.875, 0.25, 0.125, -0.5, 0.5, 0.5, 1.5, 0.5, 0.5, 0.5, 0.5});
            Operand in({3U, 9U, 6U, 2U}, type, NHWC, 0, 9), images({4U}, type == U8 ? F32 : S32, {1, 0, 1, 0}), out;
            const Formula formula = [&](At p) {
                const BoxAxis x(boxes({1, p[3]}), boxes({3, p[3]}), 9, 5, p[1]),
                    y(boxes({0, p[3]}), boxes({2, p[3]}), 6, 7, p[2]);
                const auto value = [&](int i) {
                    const int column = x.pixel(i % 2), row = y.pixel(i / 2);
                    return column < 0 || row < 0 ? -3 : in({p[0], column, row, int(images({p[3]}))});
                };
                double sum = 0;
                for (int i = 0; i < 4; ++i) sum += value(i) * x.weight(i % 2) * y.weight(i / 2);
                return method == InterpolationPolicy::BILINEAR ? sum : value(0);
            };
            FACE(CropResize) function;
            function.configure(&in, &boxes, &images, &out, {5, 7}, method, -3);
            Operand::allocate_all();
            function.run();
            EXPECT_TRUE(out.holds({3U, 5U, 7U, 4U}, formula, rounded));
            boxes.assign({0.25, 0, 1, 0.5, 1, 1, 0, 0, 2, 2, 3, 3, -1e4, 0, 1e4, 1});
            function.run();
            EXPECT_TRUE(out.holds(out.shape(), formula, rounded));
            images.assign({0, 0, 2, 0});
            EXPECT_THROW(function.run(), std::runtime_error);

            const Coordinates2D size{5, 7}, none{0, 7};
            EXPECT_TRUE(refused<FACE(CropResize)>("crop_size is 0x7", &in, &boxes, &images, &out, none, method));
            EXPECT_TRUE(refused<FACE(CropResize)>("must be NHWC", &boxes, &boxes, &images, &out, size, method));
            EXPECT_TRUE(
                refused<FACE(CropResize)>("BILINEAR or", &in, &boxes, &images, &out, size, InterpolationPolicy::AREA));
        }
}

} // namespace
} // namespace arm_compute::test::composed
