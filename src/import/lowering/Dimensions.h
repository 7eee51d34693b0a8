// How the axes of a value become the dimensions of a tensor, which run fastest first and number at most six.
#pragma once

#include "src/import/lowering/Builder.h"

namespace armature::importer::lowering {

/// Refuses more than six sizes, not counting trailing 1s.
TensorShape tensor_shape(const Shape &fastest_first);
/// The sizes of these axes.
Shape sizes_of(const Shape &shape, const Axes &axes);
size_t count_between(const Shape &shape, size_t first, size_t end);
/// The list's size if it does not have the axis.
size_t position_of(const Axes &axes, size_t axis);

/// The axes of `x`, fastest first. If they are too many, leaves out those of size 1 both there and in `result`.
Axes dimensions_of(const Value &x, const Shape &result);
/// A node with these axes of `x` as its dimensions.
NodeID view_along(const Value &x, const Axes &dimensions);
/// A node that holds `x` in this order, with a dimension for each axis.
NodeID view_in(const Value &x, const Axes &order);

/// A value seen as (faster axes, one axis, slower axes), or without the first if it is 1.
struct Line {
    Line(const Value &x, size_t axis);

    NodeID node;
    size_t dimension;
};

/// With leading axes of size 1 added.
Value with_rank(const Value &x, size_t rank);
/// A value of this shape, with no elements, and the type of `model`.
Value empty_like(const Value &model, const Shape &shape);
/// Of several values of one rank, the one whose order the others had best take.
const Value &leader_of(const std::vector<Value> &values);

} // namespace armature::importer::lowering
