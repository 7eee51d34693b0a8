#include "arm_compute/core/Helpers.h"

#include <gtest/gtest.h>

#include <climits>

namespace arm_compute::test {

TEST(TensorShape, DropsTrailingOnesButStillReadsThem)
{
    const TensorShape shape(4, 1U, size_t{3}, 1, 1);
    EXPECT_EQ(shape.num_dimensions(), 3U);
    EXPECT_EQ(shape[5], 1U);
    EXPECT_EQ(shape.total_size(), 12U);
    EXPECT_EQ(shape.total_size_upper(1), 3U);
    EXPECT_EQ(shape.total_size_lower(2), 4U);
    EXPECT_EQ(TensorShape(1, 1).num_dimensions(), 1U);
    EXPECT_EQ(TensorShape().num_dimensions(), 0U);
    EXPECT_EQ(TensorShape().total_size(), 0U);
    EXPECT_THROW(shape[6], std::runtime_error);
}

TEST(TensorShape, SetHonoursItsFlags)
{
    EXPECT_EQ(TensorShape().set(2, 5), TensorShape(1, 1, 5));
    EXPECT_EQ(TensorShape(2, 3).set(1, 1).num_dimensions(), 1U);
    EXPECT_EQ(TensorShape(2).set(2, 1, false).num_dimensions(), 3U);
    EXPECT_EQ(TensorShape(2).set(2, 1, false, false).num_dimensions(), 1U);
    EXPECT_EQ(TensorShape(2, 3).set(1, 0), TensorShape());
}

TEST(TensorShape, IsInvalidWithTooManyDimensionsOrElements)
{
    TensorShape shape(2, 3);
    Strides strides;
    for (size_t d = 2; d < 12; ++d) {
        shape.set(d, 1);
        strides.set(d, 24);
    }
    EXPECT_TRUE(shape.is_valid());
    EXPECT_EQ(strides.num_dimensions(), 6U);
    EXPECT_FALSE(shape.set(6, 2).is_valid());
    EXPECT_FALSE(shape.set(0, 7).is_valid());
    EXPECT_FALSE(TensorShape::broadcast_shape(TensorShape(1), shape).is_valid());
    EXPECT_FALSE(TensorShape(65536, 65536, 65536, 65536).is_valid());
    EXPECT_FALSE(TensorShape(-1).is_valid());
}

TEST(TensorShape, CollapsesRemovesAndShifts)
{
    TensorShape shape(2, 3, 4, 5);
    EXPECT_EQ(shape.collapsed_from(1), TensorShape(2, 60));
    EXPECT_EQ(shape.collapsed_from(4), shape);
    shape.collapse(2, 1);
    EXPECT_EQ(shape, TensorShape(2, 12, 5));
    shape.remove_dimension(0);
    EXPECT_EQ(shape, TensorShape(12, 5));
    shape.shift_right(2);
    EXPECT_EQ(shape, TensorShape(1, 1, 12, 5));
    EXPECT_THROW(shape.shift_right(3), std::runtime_error);
    EXPECT_THROW(shape.remove_dimension(4), std::runtime_error);
}

TEST(TensorShape, Broadcasts)
{
    EXPECT_EQ(TensorShape::broadcast_shape(TensorShape(4, 1, 2), TensorShape(1, 3), TensorShape()),
              TensorShape(4, 3, 2));
    EXPECT_EQ(TensorShape::broadcast_shape(TensorShape(4), TensorShape(3), TensorShape(4)).total_size(), 0U);
}

TEST(TensorShape, PermutesThroughUnitDimensions)
{
    TensorShape shape(5, 7);
    permute(shape, PermutationVector(2, 0, 1));
    EXPECT_EQ(shape, TensorShape(1, 5, 7));
    permute(shape, PermutationVector(1, 2, 0));
    EXPECT_EQ(shape, TensorShape(5, 7));
    Coordinates at(1, 2, 3);
    permute(at, PermutationVector(2, 0, 1));
    EXPECT_EQ(at, Coordinates(3, 1, 2));
}

TEST(TensorShape, ConvertsBetweenIndicesAndCoordinates)
{
    const TensorShape shape(2, 3, 4);
    EXPECT_EQ(index2coords(shape, 17), Coordinates(1, 2, 2));
    EXPECT_EQ(coords2index(shape, Coordinates(1, 2, 2)), 17);
    EXPECT_THROW(index2coords(shape, 24), std::runtime_error);
}

TEST(Window, SplitsIntoNearEqualPartsThatCoverIt)
{
    Window window;
    window.set(Window::DimY, Window::Dimension(-3, 17, 3));
    ASSERT_EQ(window.num_iterations(Window::DimY), 7U);
    for (size_t total = 1; total < 10; ++total) {
        int next = -3;
        for (size_t id = 0; id < total; ++id) {
            const Window part = window.split_window(Window::DimY, id, total);
            EXPECT_EQ(part.y().start(), next);
            EXPECT_EQ(part.num_iterations_total(), 7 / total + (id < 7 % total ? 1 : 0));
            next = part.y().end();
        }
        EXPECT_EQ(next, 17);
    }
    window.set(Window::DimX, Window::Dimension(0, INT_MAX, 2));
    EXPECT_EQ(window.split_window(Window::DimX, 1, 2).x(), Window::Dimension(1 << 30, INT_MAX, 2));
}

TEST(Window, LoopMovesIteratorsWithStepsAndBroadcasts)
{
    uint8_t bytes[32];
    std::iota(std::begin(bytes), std::end(bytes), 0);
    Window window;
    window.set(Window::DimX, Window::Dimension(1, 4, 2));
    window.set(Window::DimZ, Window::Dimension(1, 3));
    Iterator full(3, Strides(1, 4, 8), bytes, 2, window);
    Iterator row(3, Strides(1, 4, 8), bytes, 0, window.broadcast_if_dimension_le_one(TensorShape(4)));
    std::vector<int> seen;
    execute_window_loop(
        window,
        [&](const Coordinates &at) {
            seen.insert(seen.end(), {at.x(), at.z(), *full.ptr(), *row.ptr()});
        },
        full, row);
    EXPECT_EQ(seen, (std::vector<int>{1, 1, 11, 1, 3, 1, 13, 3, 1, 2, 19, 1, 3, 2, 21, 3}));
    full.reset(Window::DimZ);
    EXPECT_EQ(*full.ptr(), 11);

    window.set(Window::DimY, Window::Dimension(0, 0));
    execute_window_loop(window, [](const Coordinates &) { ADD_FAILURE() << "an empty window has no points"; });
    window.set(Window::DimY, Window::Dimension(0, 1, 0));
    EXPECT_THROW(execute_window_loop(window, [](const Coordinates &) {}), std::runtime_error);
}

} // namespace arm_compute::test
