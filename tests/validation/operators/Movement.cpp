#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Functions.h"
#include "tests/validation/operators/Moved.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace arm_compute::test {
namespace {

std::string permutation_mismatch(const TensorShape &source, Random &random, bool transpose)
{
    const size_t rank = transpose ? 2 : source.num_dimensions();
    Position order{};
    std::iota(order.begin(), order.end(), 0);
    for (size_t d = rank; d > 1; --d) std::swap(order[d - 1], order[transpose ? 0 : random.between(0, d - 1)]);
    PermutationVector permutation;
    TensorShape shape = source;
    for (size_t d = 0; d < rank; ++d) {
        permutation.set(d, unsigned(order[d]));
        shape.set(d, source[order[d]]);
    }

    AnyElements input(source, any_element_type(random), random);
    const auto value_at = [&](const Position &to) {
        Position from{};
        for (size_t d = 0; d < from.size(); ++d) from[order[d]] = to[d];
        return input.at(from);
    };
    return moved_mismatch(shape, input.type(), random, value_at, [&](ITensor *output) {
        if (transpose) return run_once<NETranspose>(&input, output);
        run_once<NEPermute>(&input, output, permutation);
    });
}

TEST(Permute, TakesAnyOrderTypeAndStrides)
{
    Random random(1);
    for (size_t trial = 0; trial < 100; ++trial) {
        const size_t rank = trial % 5 + 2;
        ASSERT_EQ(permutation_mismatch(random.shape(rank, rank < 4 ? 20 : 4), random, false), "") << "trial " << trial;
    }
}

TEST(Transpose, CrossesManyBlocks)
{
    Random random(2);
    for (const TensorShape &shape :
         {TensorShape(131U, 70U, 2U), TensorShape(3U, 1500U), TensorShape(1500U, 3U), TensorShape(7U)})
        for (int trial = 0; trial < 4; ++trial) ASSERT_EQ(permutation_mismatch(shape, random, true), "");
}

TEST(Reshape, KeepsTheOrderOfElementsAsFlattenAndCopyDo)
{
    Random random(3);
    for (size_t trial = 0; trial < 40; ++trial) {
        const TensorShape from = random.shape(5, 5), reversed(from[4], from[3], from[2] * from[1], from[0]);
        AnyElements input(from, any_element_type(random), random);
        const auto check = [&](const TensorShape &shape, auto run) {
            return moved_mismatch(
                shape, input.type(), random, [&](const Position &at) { return input.get(index_of(at, shape)); }, run);
        };
        ASSERT_EQ(check(reversed, [&](ITensor *output) { run_once<NEReshapeLayer>(&input, output); }), "");
        ASSERT_EQ(check(TensorShape(from[0] * from[1] * from[2], from[3], from[4]),
                        [&](ITensor *output) { run_once<NEFlattenLayer>(&input, output); }),
                  "");
        ASSERT_EQ(check(from, [&](ITensor *output) { run_once<NECopy>(&input, output); }), "");
    }
}

TEST(Concatenate, JoinsAlongAnyAxis)
{
    Random random(4);
    for (size_t trial = 0; trial < 60; ++trial) {
        const size_t axis = trial % 5;
        const DataType type = any_element_type(random);
        TensorShape shape = random.shape(4, 5);
        std::vector<std::unique_ptr<AnyElements>> owned;
        std::vector<const ITensor *> inputs;
        size_t length = 0;
        for (size_t count = random.between(1, 4); count > 0; --count) {
            shape.set(axis, random.between(1, 6));
            inputs.push_back(owned.emplace_back(std::make_unique<AnyElements>(shape, type, random)).get());
            length += shape[axis];
        }
        shape.set(axis, length);
        const auto value_at = [&](Position at) {
            size_t i = 0;
            while (at[axis] >= owned[i]->shape()[axis]) at[axis] -= owned[i++]->shape()[axis];
            return owned[i]->at(at);
        };
        ASSERT_EQ(moved_mismatch(shape, type, random, value_at,
                                 [&](ITensor *output) { run_once<NEConcatenateLayer>(inputs, output, axis); }),
                  "")
            << "trial " << trial;
    }
}

TEST(Pad, FillsOrMirrorsInAnyDimension)
{
    Random random(5);
    for (size_t trial = 0; trial < 90; ++trial) {
        const PaddingMode mode = random.pick({PaddingMode::CONSTANT, PaddingMode::REFLECT, PaddingMode::SYMMETRIC});
        const ptrdiff_t repeated_edge = mode == PaddingMode::REFLECT ? 0 : 1;
        AnyElements input(random.shape(trial % 3 + 1, 5), any_element_type(random), random);
        TensorShape shape = input.shape();
        PaddingList padding(random.between(0, 4));
        for (size_t d = 0; d < padding.size(); ++d) {
            const size_t most = mode == PaddingMode::CONSTANT ? 2 : shape[d] - 1 + size_t(repeated_edge);
            padding[d] = {uint32_t(random.between(0, most)), uint32_t(random.between(0, most))};
            shape.set(d, padding[d].first + shape[d] + padding[d].second);
        }
        const auto value_at = [&](Position at) {
            for (size_t d = 0; d < padding.size(); ++d) {
                const auto last = ptrdiff_t(input.shape()[d]) - 1;
                ptrdiff_t x = ptrdiff_t(at[d]) - ptrdiff_t(padding[d].first);
                if (mode == PaddingMode::CONSTANT && (x < 0 || x > last)) return 123.;
                if (x < 0) x = -x - repeated_edge;
                if (x > last) x = 2 * last - x + repeated_edge;
                at[d] = size_t(x);
            }
            return input.at(at);
        };
        ASSERT_EQ(moved_mismatch(shape, input.type(), random, value_at,
                                 [&](ITensor *output) {
                                     run_once<NEPadLayer>(&input, output, padding, PixelValue(123., input.type()),
                                                          mode);
                                 }),
                  "")
            << "trial " << trial;
    }
}

TEST(Pad, AddsChannelsToMorePixelsThanOneBlockHolds)
{
    Random random(6);
    for (size_t trial = 0; trial < 8; ++trial) {
        AnyElements input(TensorShape(19, 31, 27), any_element_type(random), random);
        const auto value_at = [&](Position at) {
            at[0] -= 2;
            return at[0] < 19 ? input.at(at) : 123.;
        };
        ASSERT_EQ(moved_mismatch(
                      TensorShape(26, 31, 27), input.type(), random, value_at,
                      [&](ITensor *output) {
                          run_once<NEPadLayer>(&input, output, PaddingList{{2, 5}}, PixelValue(123., input.type()));
                      }),
                  "")
            << "trial " << trial;
    }
}

} // namespace
} // namespace arm_compute::test
