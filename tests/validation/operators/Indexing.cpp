#include "tests/validation/operators/Moved.h"
#include "tests/validation/operators/Refusals.h"

#include <algorithm>
#include <stdexcept>

namespace arm_compute::test {
namespace {

using ops::Indexing;
using Combine = ops::Scatter::Combine;

/// Random indices into some data, and by the definition what they select.
struct Selection {
    Selection(Indexing::Kind kind, const TensorShape &whole, Random &random, size_t longest = 4) : data(whole)
    {
        const bool tuples = kind == Indexing::Kind::Tuples;
        const size_t rank = data.num_dimensions();
        indexing = {kind, random.between(0, rank - 1), random.between(0, 2)};
        tuple = tuples ? random.between(1, rank - indexing.axis) : 1;
        TensorShape given(tuple);
        if (kind == Indexing::Kind::Elements) {
            for (size_t d = 0; d < rank; ++d) given.set(d, random.between(1, d == indexing.axis ? longest : data[d]));
            shape = given;
        } else {
            size_t in = tuples ? 1 : 0, out = 0;
            for (; out < indexing.axis; ++out) shape.set(out, data[out]);
            for (size_t d = 0; d < indexing.list_rank; ++d) {
                given.set(in, random.between(1, longest));
                shape.set(out++, given[in++]);
            }
            for (size_t d = indexing.axis + tuple; d < rank; ++d) {
                given.set(in++, random.one_in(2) ? data[d] : 1);
                shape.set(out++, data[d]);
            }
        }
        const DataType type = random.pick({DataType::S32, DataType::S64, DataType::U32});
        indices.emplace(given, type, DataLayout::NCHW, Storage::any(random));
        for (size_t i = 0; i < indices->size(); ++i) {
            const size_t range = data[indexing.axis + tuple - 1 - i % tuple];
            const bool from_end = type != DataType::U32 && random.one_in(3);
            indices->set(i, double(random.between(0, range - 1)) - (from_end ? double(range) : 0));
        }
    }

    /// The element of the data that goes with one of the selection.
    size_t source_of(const Position &selected) const
    {
        const size_t axis = indexing.axis, first = indexing.kind == Indexing::Kind::Tuples ? 1 : 0;
        Position at = selected, entry = selected;
        if (indexing.kind != Indexing::Kind::Elements) {
            const auto coordinate = [&](size_t d) { return d < selected.size() ? selected[d] : 0; };
            for (size_t d = first; d < entry.size(); ++d) entry[d] = coordinate(axis + d - first);
            for (size_t d = axis + tuple; d < at.size(); ++d) at[d] = coordinate(d - tuple + indexing.list_rank);
        }
        for (size_t k = 0; k < tuple; ++k) {
            if (first) entry[0] = k;
            const size_t d = axis + tuple - 1 - k;
            at[d] = size_t(indices->get(index_of(entry, indices->shape())) + double(data[d])) % data[d];
        }
        return index_of(at, data);
    }

    TensorShape data, shape{1U};
    Indexing indexing;
    size_t tuple;
    std::optional<TestTensor> indices;
};

Indexing::Kind indexing_kind(size_t trial)
{
    return Indexing::Kind(trial % 3);
}

std::string gather_mismatch(const Selection &selection, Random &random)
{
    const AnyElements input(selection.data, any_element_type(random), random);
    return described_mismatch(ops::Gather{selection.indexing}, {&input, &*selection.indices}, selection.shape,
                              input.type(), random,
                              [&](const Position &at) { return input.get(selection.source_of(at)); });
}

TEST(Gather, FollowsEveryKindOfIndexing)
{
    Random random(1);
    for (size_t trial = 0; trial < 180; ++trial) {
        const size_t rank = trial / 3 % 4 + 1;
        const Selection selection(indexing_kind(trial), random.shape(rank, rank < 3 ? 20 : 4), random,
                                  rank < 2 ? 19 : 4);
        ASSERT_EQ(gather_mismatch(selection, random), "") << "trial " << trial;
    }
}

TEST(Gather, MovesRowsOfAnyLength)
{
    Random random(2);
    TestTensor indices(TensorShape(3U), DataType::S32);
    indices.assign({2, 0, 2});
    for (const size_t bytes :
         {1U, 2U, 3U, 4U, 5U, 8U, 9U, 16U, 17U, 32U, 33U, 64U, 65U, 128U, 255U, 257U, 512U, 513U}) {
        const AnyElements table({bytes, 3U}, DataType::U8, random);
        const auto value_at = [&](const Position &at) { return table.at({at[0], size_t(indices.get(at[1]))}); };
        ASSERT_EQ(described_mismatch(ops::Gather{{Indexing::Kind::Slices, 1}}, {&table, &indices}, table.shape(),
                                     table.type(), random, value_at),
                  "")
            << bytes;
    }
}

TEST(Gather, SplitsLongListsBetweenThreads)
{
    Random random(3);
    const AnyElements input({7, 61, 3}, DataType::F32, random);
    TestTensor indices({101, 61, 3}, DataType::S64);
    for (size_t i = 0; i < indices.size(); ++i) indices.set(i, double(random.between(0, 6)));
    const auto value_at = [&](const Position &at) {
        return input.at({size_t(indices.get(index_of(at, indices.shape()))), at[1], at[2]});
    };
    for (const Indexing::Kind kind : {Indexing::Kind::Slices, Indexing::Kind::Elements})
        EXPECT_EQ(described_mismatch(ops::Gather{{kind}}, {&input, &indices}, indices.shape(), input.type(), random,
                                     value_at),
                  "");
}

std::string error_of_run(const ops::Description &op, const std::vector<const ITensor *> &inputs, ITensor &output)
{
    try {
        run_operator(op, inputs, output);
    } catch (const std::runtime_error &error) {
        return error.what();
    }
    return "none";
}

TEST(Gather, ThrowsForAnIndexOutOfRangeAndWritesNothing)
{
    TestTensor input(TensorShape(3U)), output(TensorShape(3U)), indices(TensorShape(3U), DataType::S64);
    input.assign({1, 2, 3});
    const std::vector<uint8_t> untouched = output.bytes();
    for (const int64_t index : std::initializer_list<int64_t>{3, -4, int64_t(1) << 32, -(int64_t(1) << 62)}) {
        indices.assign({0, double(index), 9});
        const std::string message =
            "element 1 of the indices is " + std::to_string(index) + ", but must be from -3 to 2";
        EXPECT_EQ(error_of_run(ops::Gather{}, {&input, &indices}, output), message);
        EXPECT_EQ(error_of_run(ops::Scatter{}, {&input, &indices, &input}, output), message);
    }
    indices.assign({0, 1, -1});
    EXPECT_EQ(error_of_run(ops::Gather{{Indexing::Kind::Elements, 0, 1, false}}, {&input, &indices}, output),
              "element 2 of the indices is -1, but must be from 0 to 2");
    EXPECT_EQ(output.bytes(), untouched);
}

TEST(Gather, RefusesIndicesThatDoNotFit)
{
    const TensorInfo data({5, 4}, 1, DataType::F32);
    const auto status = [&](const Indexing &indexing, const TensorShape &shape, DataType type = DataType::S32) {
        return status_on_cpu(ops::Gather{indexing}, {data, TensorInfo(shape, 1, type)});
    };
    EXPECT_TRUE(refuses(status({}, {2U}, DataType::F32), {"indices", "F32", "S64"}));
    EXPECT_TRUE(refuses(status({}, {2, 3}), {"batch of 3", "has 4"}));
    EXPECT_TRUE(refuses(status({Indexing::Kind::Slices, 6}, {2U}), {"axis 6"}));
    EXPECT_TRUE(refuses(status({Indexing::Kind::Slices, 0, 6}, {2, 2, 2, 2, 2, 2}), {"more than 6 dimensions"}));
    EXPECT_TRUE(refuses(status({Indexing::Kind::Tuples, 1}, {6, 2}), {"6 dimensions are indexed"}));
    EXPECT_TRUE(refuses(status({Indexing::Kind::Elements}, {9, 5}), {"only in dimension 0"}));
    EXPECT_TRUE(
        refuses(status_on_cpu(ops::Scatter{}, {data, TensorInfo({2U}, 1, DataType::S32), data}), {"updates", "(2,4)"}));
}

double combined(Combine how, double old, double update)
{
    switch (how) {
    case Combine::Replace: break;
    case Combine::Add: return old + update;
    case Combine::Multiply: return old * update;
    case Combine::Max: return std::max(old, update);
    case Combine::Min: return std::min(old, update);
    }
    return update;
}

/// The values are small, so that every type holds the results.
std::string scatter_mismatch(const Selection &selection, Combine how, DataType type, Random &random)
{
    AnyElements input(selection.data, type, random), updates(selection.shape, type, random);
    if (how != Combine::Replace) {
        for (size_t i = 0; i < input.size(); ++i) input.set(i, double(random.between(0, 6)) - 3);
        for (size_t i = 0; i < updates.size(); ++i) updates.set(i, random.pick({-1, -1, 1, 1, 2, 0}));
    }
    std::vector<double> values = input.values();
    for (size_t i = 0; i < updates.size(); ++i) {
        double &value = values[selection.source_of(position_of(i, selection.shape))];
        value = combined(how, value, updates.get(i));
    }
    return described_mismatch(ops::Scatter{selection.indexing, how}, {&input, &*selection.indices, &updates},
                              selection.data, type, random,
                              [&](const Position &at) { return values[index_of(at, selection.data)]; });
}

TEST(Scatter, CombinesUpdatesInOrder)
{
    Random random(4);
    for (size_t trial = 0; trial < 120; ++trial) {
        const auto how = Combine(trial % 5);
        const Selection selection(indexing_kind(trial), random.shape(trial % 4 + 1, 5), random, 3);
        const DataType type =
            how == Combine::Replace
                ? any_element_type(random)
                : random.pick({DataType::F32, DataType::F16, DataType::S16, DataType::S32, DataType::S64});
        ASSERT_EQ(scatter_mismatch(selection, how, type, random), "") << "trial " << trial;
    }
}

TEST(Scatter, SplitsLongRowsAndWorksInPlace)
{
    Random random(5);
    const size_t length = 9000;
    const AnyElements updates({length, 3U}, DataType::F32, random);
    AnyElements data({length, 2U}, DataType::F32, random);
    TestTensor indices(TensorShape(3U), DataType::S32);
    indices.assign({1, 0, 1});
    std::vector<double> sums = data.values();
    for (size_t i = 0; i < updates.size(); ++i)
        sums[size_t(indices.get(i / length)) * length + i % length] += updates.get(i);
    const ScopedThreads threads(3);
    run_operator(ops::Scatter{{Indexing::Kind::Slices, 1}, Combine::Add}, {&data, &indices, &updates}, data);
    EXPECT_EQ(mismatch(data, within(sums)), "");

    TestTensor own(TensorShape(3U));
    own.assign({1, 2, 3});
    indices.assign({1, 2, 0});
    run_operator(ops::Scatter{}, {&own, &indices, &own}, own);
    EXPECT_EQ(mismatch(own, within({3, 1, 2})), "");
}

TEST(OneHot, MarksTheIndicesThatAreInRange)
{
    Random random(6);
    for (size_t trial = 0; trial < 32; ++trial) {
        const ops::OneHot op{trial % 4, random.between(1, 5), random.one_in(2)};
        TestTensor indices(random.shape(3, 4), random.pick({DataType::S32, DataType::S64}), DataLayout::NCHW,
                           Storage::any(random));
        indices.fill(random, -7, 7);
        const AnyElements values(TensorShape(2U), any_element_type(random), random);
        TensorShape shape;
        for (size_t d = 0; d < 4; ++d) shape.set(d, d == op.axis ? op.depth : indices.shape()[d - (d > op.axis)]);
        const auto value_at = [&](Position at) {
            const auto place = double(at[op.axis]);
            std::rotate(at.begin() + op.axis, at.begin() + op.axis + 1, at.end());
            const double index = indices.get(index_of(at, indices.shape()));
            return values.get(index == place || (op.counts_from_end && index == place - double(op.depth)));
        };
        ASSERT_EQ(described_mismatch(op, {&indices, &values}, shape, values.type(), random, value_at), "") << trial;
    }
}

} // namespace

} // namespace arm_compute::test
