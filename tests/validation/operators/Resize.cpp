#include "tests/support/Elements.h"
#include "tests/support/Types.h"
#include "tests/validation/operators/Moved.h"
#include "tests/validation/operators/Refusals.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::test {
namespace {

using ops::Resize;
using Filter = Resize::Filter;
using Mapping = Resize::Mapping;
using Rounding = Resize::Rounding;

double exact_position(Mapping mapping, const Resize::Axis &axis, double n, double x)
{
    const auto m = double(axis.size);
    const double scale = axis.scale == 0 ? m / n : axis.scale, centre = (x + 0.5) / scale - 0.5;
    switch (mapping) {
    case Mapping::Asymmetric: return x / scale;
    case Mapping::HalfPixel: break;
    case Mapping::HalfPixelOrFirst: return m == 1 ? 0 : centre;
    case Mapping::HalfPixelSymmetric: return n / 2 * (1 - m / (n * scale)) + centre;
    case Mapping::HalfPixelUnshifted: return centre + 0.5;
    case Mapping::AlignCorners: return m == 1 ? 0 : x * (n - 1) / (n * scale - 1);
    case Mapping::Crop: return (axis.start + (m == 1 ? 0.5 : x / (n * scale - 1)) * (axis.end - axis.start)) * (n - 1);
    }
    return centre;
}

double exact_weight(const Resize &op, double d)
{
    const double a = op.cubic_coefficient;
    if (op.filter == Filter::Linear) return d < 1 ? 1 - d : 0;
    if (d <= 1) return (a + 2) * d * d * d - (a + 3) * d * d + 1;
    return d < 2 ? a * d * d * d - 5 * a * d * d + 8 * a * d - 4 * a : 0;
}

/// Filters one axis. NaN stands for what lies outside a crop.
std::vector<double> filtered_along(const Resize &op, const Resize::Axis &axis, const std::vector<double> &values,
                                   const TensorShape &shape)
{
    const size_t inner = shape.total_size_lower(axis.dimension), size = shape[axis.dimension];
    const auto n = double(size);
    const double stretch = op.antialias ? std::max(1., axis.scale == 0 ? n / double(axis.size) : 1. / axis.scale) : 1;
    std::vector<double> result(values.size() / size * axis.size);
    for (size_t i = 0; i < result.size(); ++i) {
        const double x = exact_position(op.mapping, axis, n, double(i / inner % axis.size));
        double sum = 0, total = 0;
        for (auto tap = int(std::floor(x - 2 * stretch)); tap <= x + 2 * stretch; ++tap) {
            const double inside = std::clamp<double>(tap, 0, n - 1);
            const double weight =
                op.exclude_outside && inside != tap ? 0 : exact_weight(op, std::fabs(tap - x) / stretch);
            if (weight != 0)
                sum += weight * values[(i / inner / axis.size * size + size_t(inside)) * inner + i % inner];
            total += weight;
        }
        result[i] = op.mapping == Mapping::Crop && (x < 0 || x > n - 1) ? NAN : sum / total;
    }
    return result;
}

std::string filter_mismatch(const Resize &op, const TensorShape &source, DataType type, Random &random)
{
    const bool plain = type == DataType::U8 || type == DataType::S8;
    const double reach = plain ? 100 : 1;
    TestTensor input(any_info(source, type, random), Storage::any(random));
    input.fill(random, -reach, reach);
    std::vector<double> values = input.values();
    TensorShape shape = source;
    double error = 0;
    for (const Resize::Axis &axis : op.axes) {
        values = filtered_along(op, axis, values, shape);
        shape.set(axis.dimension, axis.size);
        error += 0x1p-21 * double(source[axis.dimension] + 4) * reach;
    }
    for (double &value : values) value = std::isnan(value) ? op.outside : value;

    TestTensor output(any_info(shape, type, random), Storage::any(random));
    Expected expected =
        held_by(output, within(values, epsilon_of(type) / 2, error + (plain ? 0.5 : -output.step() / 2)));
    if (plain)
        for (Approximate &each : expected) each = type == DataType::U8 ? each.clamped(0, 255) : each.clamped(-128, 127);
    return mismatch_anywhere(output, expected, [&] { run_operator(op, {&input}, output); });
}

TEST(Resize, FiltersAnyAxesByEveryRule)
{
    Random random(1);
    for (size_t trial = 0; trial < 168; ++trial) {
        Resize op{{}, random.pick({Filter::Linear, Filter::Cubic}), Mapping(trial % 7)};
        op.cubic_coefficient = random.pick({-0.75f, -0.5f});
        op.exclude_outside =
            op.mapping != Mapping::HalfPixelUnshifted && op.mapping != Mapping::Asymmetric && random.one_in(3);
        op.antialias = random.one_in(3), op.outside = 0.25f;
        const size_t rank = trial % 5 + 1, largest = rank < 4 ? 9 : 4;
        const TensorShape source = random.shape(rank, largest);
        for (size_t d = 0; d < rank; ++d) {
            if (random.one_in(4)) continue;
            Resize::Axis axis{d, random.between(1, largest)};
            if (random.one_in(2)) axis.scale = float((double(axis.size) + random.real(0.1, 0.9)) / double(source[d]));
            axis.start = float(random.real(-0.2, 1.2)), axis.end = float(random.real(-0.2, 1.2));
            op.axes.insert(op.axes.begin(), axis);
        }
        const DataType type = random.pick({DataType::F32, DataType::F32, DataType::F16, DataType::BFLOAT16,
                                           DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::U8, DataType::S8});
        ASSERT_EQ(filter_mismatch(op, source, type, random), "") << "trial " << trial;
    }
}

TEST(Resize, CutsWideImagesIntoStrips)
{
    Random random(2);
    for (const DataType type : {DataType::F32, DataType::QASYMM8}) {
        EXPECT_EQ(
            filter_mismatch({{{1, 129}, {2, 9}}, Filter::Linear, Mapping::AlignCorners}, {21, 9, 3, 2}, type, random),
            "");
        EXPECT_EQ(filter_mismatch({{{1, 701}, {2, 5}}}, {3, 900, 7}, type, random), "");
    }
}

std::vector<double> resized_row(const Resize &op, const std::vector<double> &values, DataType type = DataType::F32)
{
    TestTensor input(TensorShape(values.size()), type), output(TensorShape(op.axes[0].size), type);
    input.assign(values);
    run_operator(op, {&input}, output);
    return output.values();
}

TEST(Resize, RoundsEightBitTiesUpward)
{
    const Resize op{{{0, 5}}, Filter::Linear, Mapping::AlignCorners};
    EXPECT_EQ(resized_row(op, {-4, -1, 2}, DataType::S8), (std::vector<double>{-4, -2, -1, 1, 2}));
    EXPECT_EQ(resized_row(op, {0, 255, 254}, DataType::U8), (std::vector<double>{0, 128, 255, 255, 254}));
}

TEST(Resize, FindsTheNearestByEachRule)
{
    const auto nearest = [](Mapping mapping, Rounding rounding, size_t size, float scale = 0) {
        return resized_row({{{0, size, scale}}, Filter::Nearest, mapping, rounding}, {0, 1, 2, 3});
    };
    using Row = std::vector<double>;
    EXPECT_EQ(nearest(Mapping::Asymmetric, Rounding::Down, 8), (Row{0, 0, 1, 1, 2, 2, 3, 3}));
    EXPECT_EQ(nearest(Mapping::Asymmetric, Rounding::Up, 8), (Row{0, 1, 1, 2, 2, 3, 3, 3}));
    EXPECT_EQ(nearest(Mapping::HalfPixel, Rounding::HalfDown, 2), (Row{0, 2}));
    EXPECT_EQ(nearest(Mapping::HalfPixel, Rounding::HalfUp, 2), (Row{1, 3}));
    EXPECT_EQ(nearest(Mapping::HalfPixelUnshifted, Rounding::Down, 3), (Row{0, 2, 3}));
    EXPECT_EQ(nearest(Mapping::AlignCorners, Rounding::HalfUp, 3), (Row{0, 2, 3}));
    EXPECT_EQ(nearest(Mapping::HalfPixelOrFirst, Rounding::Down, 1), (Row{0}));
    EXPECT_EQ(nearest(Mapping::Asymmetric, Rounding::Down, 2, 0.7f), (Row{0, 1}));
    Resize crop{{{0, 4, 0, -0.5f, 1.25f}}, Filter::Nearest, Mapping::Crop};
    crop.outside = 9;
    EXPECT_EQ(resized_row(crop, {0, 1, 2, 3, 4}, DataType::S64), (Row{9, 0, 2, 9}));
}

TEST(Resize, RepeatsTheNearestOfAnyType)
{
    Random random(3);
    for (size_t trial = 0; trial < 50; ++trial) {
        const size_t rank = trial % 5 + 1;
        TensorShape shape = trial ? random.shape(rank, rank < 4 ? 12 : 3) : TensorShape(40, 20, 15);
        const AnyElements input(shape, any_element_type(random), random);
        Resize op{{}, Filter::Nearest, Mapping::Asymmetric};
        for (size_t d = trial ? 0 : 1; d < input.shape().num_dimensions(); ++d) {
            const float scale = trial ? random.pick({0.5f, 1.f, 2.f, 3.f}) : 2;
            op.axes.push_back({d, std::max<size_t>(1, size_t(float(shape[d]) * scale)), scale});
            shape.set(d, op.axes.back().size);
        }
        const auto value_at = [&](Position at) {
            for (const Resize::Axis &axis : op.axes)
                at[axis.dimension] = size_t(float(at[axis.dimension]) / axis.scale);
            return input.at(at);
        };
        ASSERT_EQ(described_mismatch(op, {&input}, shape, input.type(), random, value_at), "") << "trial " << trial;
    }
}

TEST(Resize, RefusesWhatItCannotSample)
{
    const TensorInfo input({5, 4}, 1, DataType::F32);
    EXPECT_TRUE(refuses(status_on_cpu(Resize{{{1, 0}}}, {input}), {"from 4 to 0"}));
    EXPECT_TRUE(refuses(status_on_cpu(Resize{{{1, 1 << 25}}}, {input}), {"16777216"}));
    EXPECT_TRUE(refuses(status_on_cpu(Resize{{{1, 2}, {1, 3}}}, {input}), {"named once"}));
    for (const float scale : {-1.f, 1e-9f, NAN, INFINITY})
        EXPECT_TRUE(refuses(status_on_cpu(Resize{{{1, 2, scale}}}, {input}), {"scale of dimension 1"}));
    EXPECT_TRUE(refuses(status_on_cpu(Resize{{{1, 2, 0, NAN}}}, {input}), {"finite"}));
    EXPECT_TRUE(refuses(status_on_cpu(Resize{{{1, 2}}}, {TensorInfo({5, 4}, 1, DataType::S32)}), {"S32", "F32"}));
}

} // namespace

} // namespace arm_compute::test
