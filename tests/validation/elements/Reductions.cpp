#include "src/cpu/Operator.h"
#include "tests/support/Allocations.h"
#include "tests/validation/elements/Fixtures.h"
#include "tests/validation/operators/Refusals.h"

#include <numeric>

namespace arm_compute::test::elements {
namespace {

using Reduction = ops::Reduce::Kind;

TensorShape reduced(TensorShape shape, unsigned axes)
{
    for (size_t d = 0; d < TensorShape::num_max_dimensions; ++d)
        if (axes >> d & 1) shape.set(d, 1);
    return shape;
}

/// For each element of the result, the indices of the elements that it stands for, in order.
std::vector<std::vector<size_t>> groups_of(const TensorShape &shape, unsigned axes)
{
    const TensorShape result = reduced(shape, axes);
    std::vector<std::vector<size_t>> groups(result.total_size());
    for (size_t i = 0; i < shape.total_size(); ++i) groups[index_of(position_of(i, shape), result)].push_back(i);
    return groups;
}

/// One dimension is long enough for several vectors.
TensorShape shape_with_a_long_side(Random &random)
{
    TensorShape shape = random.shape(random.between(1, 5), 3);
    return shape.set(random.between(0, 2), random.between(1, 90));
}

Approximate real_reduction(Reduction kind, const std::vector<double> &values, double epsilon)
{
    Sum sum;
    double product = 1;
    for (const double x : values) {
        sum.add(kind == Reduction::L1                                    ? std::fabs(x)
                : kind == Reduction::L2 || kind == Reduction::SumSquares ? x * x
                                                                         : x);
        product *= x;
    }
    const auto count = double(values.size());
    const Approximate total = sum.result(epsilon);
    switch (kind) {
    case Reduction::Mean: return {total.value / count, total.tolerance / count};
    case Reduction::Max: return {*std::max_element(values.begin(), values.end())};
    case Reduction::Min: return {*std::min_element(values.begin(), values.end())};
    case Reduction::Product: return {product, count * epsilon * std::fabs(product)};
    case Reduction::L2: return {std::sqrt(total.value), total.tolerance / std::sqrt(total.value)};
    default: return total;
    }
}

void check_real_reduction(const ops::Reduce &op, const TensorShape &shape, DataType type, Random &random)
{
    TestTensor input = any_tensor(shape, type, random), output = any_tensor(reduced(shape, op.axes), type, random, 8);
    op.kind == Reduction::Product ? input.fill(random, 0.9, 1.1) : input.fill(random, -3, 4);
    Expected expected;
    for (const auto &group : groups_of(shape, op.axes)) {
        std::vector<double> values;
        for (const size_t i : group) values.push_back(input.get(i));
        Approximate result = real_reduction(op.kind, values, epsilon_of(type == DataType::F64 ? type : DataType::F32));
        if (type == DataType::F16) result.tolerance += near(result.value, type, 0).tolerance;
        expected.push_back(result);
    }
    EXPECT_EQ(mismatch_of(op, {&input}, output, held_by(output, expected)), "")
        << "kind " << int(op.kind) << ", type " << int(type) << ", axes " << op.axes << " of " << text_of(shape);
}

TEST(Reduce, MatchesTheReferenceOverAnyAxes)
{
    Random random(1);
    for (const DataType type :
         {DataType::F32, DataType::F64, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED})
        for (int kind = 0; kind <= int(epsilon_of(type) > 0 ? Reduction::SumSquares : Reduction::Min); ++kind)
            for (size_t trial = 0; trial < (type == DataType::F32 ? 10 : 4); ++trial)
                check_real_reduction({Reduction(kind), unsigned(random.between(0, 63))}, shape_with_a_long_side(random),
                                     type, random);
}

TEST(Reduce, CutsLongAxesIntoPieces)
{
    Random random(2);
    for (const auto &[shape, axes] : {std::pair{TensorShape(9001U, 2U), 1U},
                                      {{3U, 17000U}, 2U},
                                      {{270U, 131U}, 2U},
                                      {{5U, 3001U}, 1U},
                                      {{21U, 2U, 300U}, 5U}}) {
        check_real_reduction({Reduction::SumSquares, axes}, shape, DataType::F32, random);
        check_real_reduction({Reduction::Mean, axes}, shape, DataType::QASYMM8, random);
    }
}

TEST(Reduce, IsExactForIntegers)
{
    Random random(3);
    for (const DataType type : integer_types) {
        for (int code = 0; code <= int(type == DataType::U8 ? Reduction::All : Reduction::SumSquares); ++code) {
            const ops::Reduce op{Reduction(code), unsigned(random.between(1, 7))};
            TestTensor input = any_tensor(shape_with_a_long_side(random), type, random);
            TestTensor output = any_tensor(reduced(input.shape(), op.axes), type, random);
            const bool is_real = op.kind == Reduction::Mean || op.kind == Reduction::L2;
            if (op.kind >= Reduction::Any)
                input.fill(random, op.kind == Reduction::Any ? -60 : 0, op.kind == Reduction::Any ? 3 : 30);
            else if (is_real)
                input.fill(random, -2, op.kind == Reduction::L2 ? 3 : 2e9);
            else
                fill_integers(input, random);

            const std::vector<int64_t> values = integers_of(input);
            const auto is_less = [&](int64_t a, int64_t b) {
                return type == DataType::U64 ? uint64_t(a) < uint64_t(b) : a < b;
            };
            std::vector<int64_t> expected;
            for (const auto &group : groups_of(input.shape(), op.axes)) {
                uint64_t sum = 0, product = 1, sizes = 0, squares = 0, high = values[group[0]], low = high;
                for (const size_t i : group) {
                    const auto x = uint64_t(values[i]);
                    sum += x, product *= x, sizes += is_less(values[i], 0) ? -x : x, squares += x * x;
                    if (is_less(int64_t(high), values[i])) high = x;
                    if (is_less(values[i], int64_t(low))) low = x;
                }
                const auto mean = uint64_t(int64_t(sum) / int64_t(group.size())),
                           root = uint64_t(std::sqrt(double(squares)));
                const uint64_t results[] = {sum, mean, high, low, product, sizes, root, squares, high != 0, low != 0};
                expected.push_back(wrapped(results[code], type));
            }
            EXPECT_EQ(mismatch_of(op, {&input}, output, expected), "") << "kind " << code << ", type " << int(type);
        }
    }
}

TEST(Reduce, PassesNanOnFromAnyPlace)
{
    Random random(4);
    for (const DataType type : {DataType::F32, DataType::F64}) {
        TestTensor input(TensorShape(70U, 70U), type);
        input.fill(random);
        for (size_t i = 0; i < 70; ++i) input.set(71 * i, NAN);
        for (const unsigned axes : {1, 2}) {
            TestTensor output(reduced(input.shape(), axes), type);
            for (const Reduction kind : {Reduction::Max, Reduction::Min})
                EXPECT_EQ(mismatch_of(ops::Reduce{kind, axes}, {&input}, output, Expected(70, {NAN})), "");
        }
    }
}

/// With many equal elements, and for floats both zeros, infinities and NaN.
TestTensor with_ties(const TensorShape &shape, DataType type, Random &random)
{
    TestTensor tensor = any_tensor(shape, type, random);
    const double reach = random.pick({1., 20., 1e3, 1e19});
    for (size_t i = 0; i < tensor.size(); ++i) {
        const bool is_special = epsilon_of(type) > 0 && random.one_in(40);
        tensor.set(i, is_special ? random.pick<double>({NAN, -NAN, HUGE_VAL, -HUGE_VAL})
                                 : std::round(random.real() * reach));
    }
    return tensor;
}

/// The positions in a sequence, the most extreme first.
std::vector<size_t> ranked(const std::vector<double> &values, const std::vector<size_t> &sequence, bool largest,
                           bool last)
{
    std::vector<size_t> order(sequence.size());
    std::iota(order.begin(), order.end(), 0);
    if (last) std::reverse(order.begin(), order.end());
    std::stable_sort(order.begin(), order.end(), [&](size_t i, size_t j) {
        const double low = values[sequence[largest ? j : i]], high = values[sequence[largest ? i : j]];
        return !std::isnan(low) && (low < high || std::isnan(high));
    });
    return order;
}

constexpr DataType ranked_types[] = {DataType::F32, DataType::F64, DataType::F16, DataType::QASYMM8, DataType::S8,
                                     DataType::U16, DataType::U32, DataType::S32, DataType::U64,     DataType::S64};

TEST(ArgExtreme, FindsTheFirstOrLast)
{
    Random random(5);
    for (const DataType type : ranked_types) {
        for (const TensorShape &shape : {TensorShape(21U, 67U, 2U), {64U, 3U}, {256U, 2U}, {3U, 257U}, {301U, 1U}}) {
            const TestTensor input = with_ties(shape, type, random);
            const std::vector<double> values = input.values();
            for (const size_t axis : {0, 1}) {
                const ops::ArgExtreme op{axis, random.one_in(2), random.one_in(2),
                                         random.pick({DataType::S32, DataType::S64})};
                TestTensor output = any_tensor(reduced(shape, 1U << axis), op.type, random);
                std::vector<int64_t> expected;
                for (const auto &sequence : groups_of(shape, 1U << axis))
                    expected.push_back(int64_t(ranked(values, sequence, op.largest, op.last)[0]));
                ASSERT_EQ(mismatch_of(op, {&input}, output, expected), "") << "type " << int(type) << ", axis " << axis;
            }
        }
    }
}

TEST(TopK, SortsTheMostExtreme)
{
    Random random(6);
    for (size_t trial = 0; trial < 41; ++trial) {
        const DataType type = ranked_types[trial % std::size(ranked_types)];
        const TensorShape shape = trial == 40 ? TensorShape(13000U) : shape_with_a_long_side(random);
        const TestTensor input = with_ties(shape, type, random);
        ops::TopK op{trial == 40 ? 0 : random.between(0, 2), 1, random.one_in(2)};
        op.k = random.between(1, random.one_in(2) ? shape[op.axis] : std::min<size_t>(shape[op.axis], 5));
        const TensorShape result = TensorShape(shape).set(op.axis, op.k);

        const std::vector<double> values = input.values();
        std::vector<double> best(result.total_size()), positions = best;
        const auto from = groups_of(shape, 1U << op.axis), to = groups_of(result, 1U << op.axis);
        for (size_t s = 0; s < from.size(); ++s) {
            const std::vector<size_t> order = ranked(values, from[s], op.largest, false);
            for (size_t i = 0; i < op.k; ++i)
                positions[to[s][i]] = double(order[i]), best[to[s][i]] = values[from[s][order[i]]];
        }
        TestTensor elements(ops::tensor_like(*input.info(), result), Storage::any(random));
        ASSERT_EQ(mismatch_of(op, {&input}, elements, within(best)), "") << trial;
        op.index_type = random.pick({DataType::S32, DataType::S64});
        TestTensor indices = any_tensor(result, op.index_type, random);
        ASSERT_EQ(mismatch_of(op, {&input}, indices, within(positions)), "") << trial;
    }
}

TEST(CumulativeSum, AddsInOrder)
{
    Random random(7);
    for (size_t trial = 0; trial < 60; ++trial) {
        const DataType type = random.pick({DataType::F32, DataType::F64, DataType::F16, DataType::S32, DataType::U64});
        const ops::CumulativeSum op{random.between(0, 3), random.one_in(2), random.one_in(2)};
        TestTensor input = any_tensor(shape_with_a_long_side(random), type, random),
                   output = any_tensor(input.shape(), type, random);
        input.fill(random, -100, 100);
        std::vector<double> sums(input.size());
        for (auto &sequence : groups_of(input.shape(), 1U << op.axis)) {
            if (op.reverse) std::reverse(sequence.begin(), sequence.end());
            double sum = 0;
            for (const size_t i : sequence) {
                const double next = type == DataType::F64 ? sum + input.get(i) : float(sum + input.get(i));
                sums[i] = op.exclusive ? sum : next;
                sum = next;
            }
        }
        ASSERT_EQ(mismatch_of(op, {&input}, output, exactly(output, sums)), "") << trial;
    }
}

TEST(LocalResponseNormalization, MatchesTheReference)
{
    Random random(8);
    for (size_t trial = 0; trial < 24; ++trial) {
        const DataType type = random.pick({DataType::F32, DataType::F16});
        const ops::LocalResponseNormalization op{
            random.between(0, 2),      random.between(0, 3), random.pick<size_t>({0, 2, 1000}), 2.f, 0.01f,
            random.pick({0.5f, 0.75f})};
        TestTensor input = any_tensor(shape_with_a_long_side(random), type, random),
                   output = any_tensor(input.shape(), type, random);
        input.fill(random, -9, 9);
        const std::vector<double> x = input.values();
        Expected expected(x.size());
        for (const auto &sequence : groups_of(input.shape(), 1U << op.axis)) {
            for (size_t i = 0; i < sequence.size(); ++i) {
                double squares = 0;
                for (size_t j = i - std::min(i, op.before); j < sequence.size() && j <= i + op.after; ++j)
                    squares += x[sequence[j]] * x[sequence[j]];
                expected[sequence[i]] =
                    near(x[sequence[i]] / std::pow(op.bias + op.alpha * squares, op.beta), type, 16);
            }
        }
        ASSERT_EQ(mismatch_of(op, {&input}, output, expected), "") << trial;
    }
}

TEST(Reduce, AllocatesNothingOnceWarm)
{
    Random random(9);
    TestTensor input(TensorShape(5U, 3U, 200U), DataType::F16);
    input.fill(random);
    const ITensor *inputs[] = {&input};
    for (const ops::Description &op : std::initializer_list<ops::Description>{
             ops::Reduce{Reduction::Mean, 5}, ops::ArgExtreme{}, ops::TopK{2, 7}, ops::CumulativeSum{}, ops::Unary{}}) {
        const ScopedThreads one(1);
        TensorInfo empty, resolved;
        std::unique_ptr<cpu::Operator> made;
        cpu::create(op, {input.info()}, &empty, resolved, made).throw_if_error();
        TestTensor output(resolved);
        for (int warming = 0; warming < 2; ++warming) made->run({inputs, 1, &output}, nullptr);
        const size_t allocations = allocation_count();
        made->run({inputs, 1, &output}, nullptr);
        EXPECT_EQ(allocation_count(), allocations) << ops::name_of(op);
    }
}

TEST(Reduce, RefusesBadParameters)
{
    const TensorInfo floats(TensorShape(3U), 1, DataType::F32),
        bytes(TensorShape(5000000U), 1, DataType::QASYMM8, QuantizationInfo(1.f));
    EXPECT_TRUE(refuses(status_of(ops::Reduce{Reduction::Sum, 64}, {floats}), {"axes is 64"}));
    EXPECT_TRUE(refuses(status_of(ops::Reduce{Reduction::Any}, {floats}), {"F32", "U8"}));
    EXPECT_TRUE(refuses(status_of(ops::Reduce{Reduction::L2}, {bytes}), {"QASYMM8", "dequantize"}));
    EXPECT_TRUE(refuses(status_of(ops::Reduce{Reduction::Mean}, {bytes}), {"at most 4194304"}));
    EXPECT_TRUE(refuses(status_of(ops::ArgExtreme{6}, {floats}), {"axis is 6"}));
    EXPECT_TRUE(refuses(status_of(ops::ArgExtreme{0, true, false, DataType::U8}, {floats}), {"output", "S64"}));
    EXPECT_TRUE(refuses(status_of(ops::TopK{0, 4}, {floats}), {"k is 4"}));
    EXPECT_TRUE(refuses(status_of(ops::CumulativeSum{}, {bytes}), {"QASYMM8"}));
    EXPECT_TRUE(refuses(status_of(ops::LocalResponseNormalization{0, 1, 1, -1.f}, {floats}), {"bias is -1"}));
}

} // namespace
} // namespace arm_compute::test::elements
