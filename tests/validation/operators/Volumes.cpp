#include "tests/support/Elements.h"
#include "tests/support/Precision.h"
#include "tests/support/Types.h"
#include "tests/validation/operators/Moved.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test {
namespace {

/// One axis of a window.
struct Sliding {
    size_t input, taps;
    ops::AxisWindow window;

    static Sliding any(Random &random)
    {
        const size_t taps = random.between(1, 3), dilation = random.pick<size_t>({1, 1, 2});
        return {(taps - 1) * dilation + random.between(1, 4),
                taps,
                {random.between(1, 2), dilation, random.between(0, 2), random.between(0, 2)}};
    }

    /// How far a window can move.
    size_t room() const { return window.before + input + window.after - (taps - 1) * window.dilation - 1; }
    /// Padding comes out as `input` or more.
    size_t read_by(size_t output, size_t tap) const
    {
        return output * window.stride + tap * window.dilation - window.before;
    }
};

PadStrideInfo planar_window(const Sliding &x, const Sliding &y, DimensionRoundingType rounding)
{
    return {unsigned(x.window.stride),
            unsigned(y.window.stride),
            unsigned(x.window.before),
            unsigned(x.window.after),
            unsigned(y.window.before),
            unsigned(y.window.after),
            rounding};
}

std::string volume_convolution_mismatch(const Sliding &x, const Sliding &y, const Sliding &z, size_t channels,
                                        size_t groups, DataType type, Random &random)
{
    ops::Convolution3d op{{}, z.window};
    op.planar.window = planar_window(x, y, DimensionRoundingType::FLOOR);
    op.planar.dilation = {x.window.dilation, y.window.dilation};
    op.planar.groups = groups, op.planar.wide_sums = true, op.planar.method = ops::Convolution::Method::Gemm;
    const size_t filters = random.between(1, 5), batches = random.between(1, 2);
    Operands operands(random, type);
    const TestTensor &src = operands.input({channels * groups, x.input, y.input, z.input, batches});
    const TestTensor &weights =
        operands.weights({channels, x.taps, y.taps, z.taps, filters * groups}, filters * groups);
    const TestTensor *bias =
        type == DataType::F32 || type == DataType::F16 ? &operands.bias(filters * groups) : nullptr;
    TestTensor &output = operands.output({filters * groups, x.room() / x.window.stride + 1,
                                          y.room() / y.window.stride + 1, z.room() / z.window.stride + 1, batches});

    const std::vector<double> src_values = src.values(), weight_values = weights.values();
    const size_t depth = weights.size() / filters / groups;
    Expected expected(output.size());
    for (size_t i = 0; i < expected.size(); ++i) {
        const Position at = position_of(i, output.shape());
        Sum sum;
        if (bias) sum.add(bias->get(at[0]));
        for (size_t k = 0; k < depth; ++k) {
            const Position tap = position_of(k, weights.shape());
            const Position from{at[0] / filters * channels + tap[0], x.read_by(at[1], tap[1]), y.read_by(at[2], tap[2]),
                                z.read_by(at[3], tap[3]), at[4]};
            if (from[1] < x.input && from[2] < y.input && from[3] < z.input)
                sum.add(src_values[index_of(from, src.shape())] * weight_values[at[0] * depth + k]);
        }
        expected[i] = bias ? Precision::of(type, type, false, true).bound(sum) : sum.result(0);
    }
    return mismatch_anywhere(output, held_by(output, expected), [&] {
        run_operator(op, {&src, &weights, bias}, output);
    });
}

TEST(Convolution3d, MatchesTheDefinition)
{
    Random random(1);
    for (size_t trial = 0; trial < 24; ++trial) {
        const Sliding x = Sliding::any(random), y = Sliding::any(random), z = Sliding::any(random);
        const DataType type = trial % 2 ? DataType::F32 : narrow_types[trial % 3];
        const size_t channels = random.between(1, 3), groups = random.pick<size_t>({1, 1, 2});
        ASSERT_EQ(volume_convolution_mismatch(x, y, z, channels, groups, type, random), "") << "trial " << trial;
    }
}

TEST(Convolution3d, CutsADeepVolumeIntoSlabs)
{
    Random random(2);
    const Sliding side{48, 1, {24}}, deep{4, 5, {1, 1, 2, 2}};
    EXPECT_EQ(volume_convolution_mismatch(side, side, deep, 8, 1, DataType::F32, random), "");
}

TEST(Convolution3d, RefusesAWindowThatDoesNotFit)
{
    const TensorInfo src({2, 4, 4, 2}, 1, DataType::F32);
    const auto status = [&](const TensorShape &weights) {
        return status_on_cpu(ops::Convolution3d{}, {src, TensorInfo(weights, 1, DataType::F32)});
    };
    EXPECT_TRUE(refuses(status({2, 1, 1, 3, 5}), {"depth is 3", "only 2"}));
    EXPECT_TRUE(refuses(status({3, 1, 1, 1, 5}), {"3 channels", "src has 2"}));
}

size_t window_count(const Sliding &axis, const ops::Pooling &op)
{
    const size_t stride = axis.window.stride;
    if (op.info.pad_stride_info.round() == DimensionRoundingType::FLOOR) return axis.room() / stride + 1;
    const size_t last = (axis.room() + stride - 1) / stride;
    return op.starts_inside && last * stride >= axis.window.before + axis.input ? last : last + 1;
}

/// Output `at` of (channels, width, height, depth, batches).
Approximate pooled_box(const ops::Pooling &op, const std::array<Sliding, 3> &axes, const TestTensor &input,
                       const Position &at)
{
    const TensorShape box(axes[0].taps, axes[1].taps, axes[2].taps);
    const TensorShape volume(input.shape()[0], axes[0].input, axes[1].input, axes[2].input, 2U);
    Sum sum;
    double largest = -HUGE_VAL, where = 0, divisor = 0;
    for (size_t k = 0; k < box.total_size(); ++k) {
        Position from = at;
        bool inside = true, covered = true;
        for (size_t d = 0; d < 3; ++d) {
            const Sliding &axis = axes[d];
            from[d + 1] = axis.read_by(at[d + 1], position_of(k, box)[d]);
            inside = inside && from[d + 1] < axis.input;
            covered = covered && from[d + 1] + axis.window.before < axis.window.before + axis.input + axis.window.after;
        }
        divisor += op.info.exclude_padding ? inside : covered;
        if (!inside) continue;
        const double value = input.get(index_of(from, volume));
        sum.add(op.info.pool_type == PoolingType::L2 ? value * value : value);
        if (value > largest) largest = value, where = double(k);
    }
    // The index in a window of only padding may be any in the window.
    if (op.gives_indices) return {where, sum.terms() ? 0 : double(box.total_size())};
    if (op.info.pool_type == PoolingType::MAX) return {input.type() == DataType::U8 ? std::max(largest, 0.) : largest};
    const Approximate total = sum.result(epsilon_of(input.type()));
    const double scale = op.divides && divisor > 0 ? 1 / divisor : 1, root = std::sqrt(total.value * scale);
    if (op.info.pool_type == PoolingType::AVG) return {total.value * scale, total.tolerance * scale};
    return {root, 4 * epsilon_of(input.type()) * root};
}

TEST(Pooling, TakesBoxesDilationAndSums)
{
    Random random(3);
    for (size_t trial = 0; trial < 120; ++trial) {
        const bool is_volume = random.one_in(2);
        const std::array axes{Sliding::any(random), Sliding::any(random),
                              is_volume ? Sliding::any(random) : Sliding{1, 1, {}}};
        const auto kind = PoolingType(trial % 3);
        const auto rounding = random.pick({DimensionRoundingType::FLOOR, DimensionRoundingType::CEIL});
        ops::Pooling op{PoolingLayerInfo(kind, Size2D(axes[0].taps, axes[1].taps), DataLayout::NHWC,
                                         planar_window(axes[0], axes[1], rounding), random.one_in(2))};
        op.dilation = {axes[0].window.dilation, axes[1].window.dilation};
        op.starts_inside = random.one_in(2), op.divides = random.one_in(2);
        op.gives_indices = op.info.use_kernel_indices = kind == PoolingType::MAX && random.one_in(3);
        if (is_volume) op.depth = {axes[2].taps, axes[2].window};

        DataType type = random.pick({DataType::F32, DataType::F16});
        if (kind != PoolingType::L2 && !op.gives_indices && random.one_in(2))
            type = random.pick({DataType::QASYMM8_SIGNED, kind == PoolingType::MAX ? DataType::U8 : DataType::QASYMM8});
        const size_t channels = random.between(1, 9), batch = is_volume ? 4 : 3;
        TensorShape source(channels, axes[0].input, axes[1].input, axes[2].input);
        TensorShape shape(channels, window_count(axes[0], op), window_count(axes[1], op), window_count(axes[2], op));
        const TensorShape volume = TensorShape(shape).set(4, 2);
        TestTensor input(any_info(source.set(batch, 2), type, random), Storage::any(random));
        input.fill(random, -1, type == DataType::U8 ? 255 : 1);
        TestTensor output(any_info(shape.set(batch, 2), op.gives_indices ? DataType::U32 : type, random),
                          Storage::any(random));

        Expected expected(output.size());
        for (size_t i = 0; i < expected.size(); ++i) expected[i] = pooled_box(op, axes, input, position_of(i, volume));
        ASSERT_EQ(mismatch_anywhere(output, held_by(output, expected), [&] { run_operator(op, {&input}, output); }), "")
            << "trial " << trial;
    }
}

} // namespace

} // namespace arm_compute::test
