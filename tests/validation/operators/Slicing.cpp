#include "tests/validation/operators/Moved.h"
#include "tests/validation/operators/Refusals.h"

#include <algorithm>

namespace arm_compute::test {
namespace {

std::string slice_mismatch(const ops::Slice &op, const TensorShape &source, Random &random)
{
    TensorShape shape = source;
    for (size_t d = 0; d < op.ranges.size(); ++d) shape.set(d, op.ranges[d].count);
    const AnyElements input(source, any_element_type(random), random);
    return described_mismatch(op, {&input}, shape, input.type(), random, [&](Position at) {
        for (size_t d = 0; d < op.ranges.size(); ++d) at[d] = op.ranges[d].start + at[d] * size_t(op.ranges[d].step);
        return input.at(at);
    });
}

TEST(Slice, TakesAnyStepsTypeAndStrides)
{
    Random random(1);
    for (size_t trial = 0; trial < 100; ++trial) {
        const size_t rank = trial % 6 + 1;
        const TensorShape source = random.shape(rank, rank < 3 ? 40 : 4);
        ops::Slice op;
        for (size_t d = 0, count = random.between(rank - 1, rank); d < count; ++d) {
            const size_t start = random.between(0, source[d] - 1);
            const auto step = random.pick<ptrdiff_t>({1, 1, 1, 2, 3, 0, -1, -2});
            const size_t room = step < 0 ? start : source[d] - 1 - start;
            op.ranges.push_back({start, random.between(1, step ? room / size_t(std::abs(step)) + 1 : 3), step});
        }
        ASSERT_EQ(slice_mismatch(op, source, random), "") << "trial " << trial;
    }
}

TEST(Slice, CopiesShortRowsOfEveryLength)
{
    Random random(2);
    for (size_t count = 1; count < 67; ++count) {
        const AnyElements input({count + 1, 3U}, DataType::U8, random);
        ASSERT_EQ(described_mismatch(ops::Slice{{{1, count, 1}}}, {&input}, {count, 3U}, input.type(), random,
                                     [&](const Position &at) {
                                         return input.at({at[0] + 1, at[1]});
                                     }),
                  "");
    }
}

TEST(Slice, ReversesALargeTensorOnSeveralThreads)
{
    Random random(3);
    EXPECT_EQ(slice_mismatch({{{0, 300, 1}, {199, 200, -1}}}, {300, 200}, random), "");
}

TEST(Slice, RefusesToLeaveTheInput)
{
    const TensorInfo input({5, 4}, 1, DataType::F32);
    using Range = ops::Slice::Range;
    for (const Range &range :
         {Range{4, 1, 1}, {0, 0, 1}, {1, 4, 1}, {1, 3, -1}, {0, 3, 2}, {3, 2, PTRDIFF_MIN}, {0, 3, PTRDIFF_MAX}})
        EXPECT_TRUE(refuses(status_on_cpu(ops::Slice{{{0, 5, 1}, range}}, {input}), {"dimension 1", "its 4"}));
    EXPECT_TRUE(status_on_cpu(ops::Slice{{{2, 1, PTRDIFF_MIN}}}, {input}));
    EXPECT_TRUE(refuses(status_on_cpu(ops::Slice{std::vector<Range>(7)}, {input}), {"7 dimensions"}));
    const TensorInfo filters({5, 2}, 1, DataType::QSYMM8_PER_CHANNEL, QuantizationInfo(std::vector<float>{1, 2}));
    EXPECT_TRUE(refuses(status_on_cpu(ops::Slice{{{0, 5, 1}, {1, 1, 1}}}, {filters}), {"2 quantization scales"}));
}

TEST(Tile, RepeatsAndBroadcasts)
{
    Random random(4);
    for (size_t trial = 0; trial < 60; ++trial) {
        const size_t rank = trial % 6 + 1;
        const AnyElements input(random.shape(rank, rank < 4 ? 4 : 2), any_element_type(random), random);
        ops::Tile op;
        TensorShape shape = input.shape();
        for (size_t d = 0; d < rank; ++d) {
            op.multiples.push_back(random.between(1, rank < 3 ? 11 : 2));
            shape.set(d, shape[d] * op.multiples[d]);
        }
        const auto value_at = [&](Position at) {
            for (size_t d = 0; d < rank; ++d) at[d] %= input.shape()[d];
            return input.at(at);
        };
        ASSERT_EQ(described_mismatch(op, {&input}, shape, input.type(), random, value_at), "") << "trial " << trial;
    }
    const TensorInfo input({5, 4}, 1, DataType::F32);
    for (const size_t multiple : {size_t(0), SIZE_MAX / 2})
        EXPECT_TRUE(refuses(status_on_cpu(ops::Tile{{1, multiple}}, {input}), {"multiple of dimension 1"}));
}

TEST(Extend, RepeatsTheEdgeOrWrapsByAnyAmount)
{
    Random random(5);
    for (size_t trial = 0; trial < 64; ++trial) {
        const size_t rank = trial / 2 % 4 + 1, widest = rank < 3 ? 13 : 2;
        const AnyElements input(random.shape(rank, 4), any_element_type(random), random);
        ops::Extend op{{}, trial % 2 ? ops::Extend::Mode::Edge : ops::Extend::Mode::Wrap};
        TensorShape shape = input.shape();
        for (size_t d = 0; d < rank; ++d) {
            op.padding.emplace_back(random.between(0, widest), random.between(0, widest));
            shape.set(d, op.padding[d].first + shape[d] + op.padding[d].second);
        }
        const auto value_at = [&](Position at) {
            for (size_t d = 0; d < rank; ++d) {
                const size_t size = input.shape()[d], before = op.padding[d].first;
                at[d] = trial % 2 ? std::clamp(at[d], before, before + size - 1) - before
                                  : (at[d] + widest * size - before) % size;
            }
            return input.at(at);
        };
        ASSERT_EQ(described_mismatch(op, {&input}, shape, input.type(), random, value_at), "") << "trial " << trial;
    }
}

TEST(Triangle, KeepsEitherSideOfAnyDiagonal)
{
    Random random(6);
    for (const int64_t diagonal : std::initializer_list<int64_t>{INT64_MIN, -6, -2, -1, 0, 1, 3, 6, INT64_MAX}) {
        for (const bool upper : {false, true}) {
            const AnyElements input(random.shape(3, 6), any_element_type(random), random);
            const auto value_at = [&](const Position &at) {
                const int64_t offset = int64_t(at[0]) - int64_t(at[1]);
                return (upper ? offset >= diagonal : offset <= diagonal) ? input.at(at) : 0;
            };
            ASSERT_EQ(described_mismatch(ops::Triangle{upper, diagonal}, {&input}, input.shape(), input.type(), random,
                                         value_at),
                      "");
        }
    }
}

TEST(Triangle, WritesTheZeroPoint)
{
    const TensorInfo info({2, 2}, 1, DataType::QASYMM8, QuantizationInfo(1, 7));
    TestTensor input(info), output(info);
    input.assign({1, 2, 3, 4});
    run_operator(ops::Triangle{}, {&input}, output);
    EXPECT_EQ(output.bytes(), (std::vector<uint8_t>{8, 9, 7, 11}));
}

} // namespace

} // namespace arm_compute::test
