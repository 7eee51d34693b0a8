// The steps that the detection recipes share. They work on planes: F32 tensors whose dimension 0 counts boxes and
// whose dimension 1 counts coordinates or classes, so that vectors are full.
#pragma once

#include "src/runtime/recipes/Recipe.h"

namespace arm_compute::recipes {

/// Refuses all but F32, F16 and the 8-bit asymmetric types.
Status require_scores(const char *name, Value tensor, size_t max_rank);
/// The type of the boxes that go with scores or images of `type`: QASYMM16 for 8 bits, and otherwise the same.
DataType box_type_for(DataType type);
/// Refuses boxes of another type, and QASYMM16 that does not count eighths of a pixel.
Status require_boxes(const char *name, Value boxes, DataType type);
/// What an output of boxes is, unless its caller says otherwise.
TensorInfo box_encoding(DataType type);

/// The steps of a recipe, by short names.
class Planes {
public:
    using Kind = ops::Arithmetic::Kind;
    using Column = ops::Suppression::Column;

    explicit Planes(Recipe &recipe) : recipe_(recipe) {}

    /// The real values of a tensor that is seen as `shape`, with the first two dimensions of that exchanged.
    Value from_records(Value tensor, const TensorShape &shape) const;
    /// The same for one seen as (4, classes, boxes, images), which gives (boxes, 4, classes, images).
    Value from_class_records(Value tensor, size_t classes, size_t boxes, size_t images) const;
    Value transposed(Value value) const;
    Value reshaped(Value value, const TensorShape &shape) const;
    Value slice(Value value, size_t dimension, size_t first, size_t count) const;
    /// The first or the second pair of four planes.
    Value pair(Value planes, size_t which) const { return slice(planes, 1, 2 * which, 2); }
    Value joined(const ops::Inputs &planes) const { return recipe_.apply(ops::Concatenate{1}, planes); }
    /// Adds zeros, or `value`, to make dimension 0 this long.
    Value lengthened(Value list, size_t length, float value = 0) const;
    /// One number for each plane.
    Value constants(const std::vector<float> &values) const;

    Value combine(Kind kind, Value a, Value b) const { return recipe_.apply(arithmetic(kind), {a, b}); }
    Value scaled(Value value, float factor, float term = 0) const;
    /// The corners of boxes whose centres move by `shifts` of their sizes, and whose sizes grow by exp(`growths`).
    Value moved_boxes(Value centres, Value sizes, Value shifts, Value growths) const;

    /// The table of results. `boxes` is (boxes, 4, classes or 1, images), and `scores` is (boxes, classes, images).
    Value suppress(const ops::Suppression &op, Value boxes, Value scores, Value splits = nullptr) const;
    Value column(Value table, Column first, size_t count = 1) const { return slice(table, 1, first, count); }
    /// The sum along dimension 0.
    Value total(Value value) const { return recipe_.apply(ops::Reduce{}, {value}); }

    /// Writes F32 to the caller's output, which is to have `shape`, and the type of `encoding`. If it has no
    /// quantization, it gets that of `encoding` too.
    void give(Value value, Value output, const TensorShape &shape, const ITensorInfo &encoding) const;
    /// The same for F32.
    void give(Value value, Value output, const TensorShape &shape) const { give(value, output, shape, *value); }
    /// The same for U32, from whole numbers up to `most`.
    void give_counts(Value counts, Value output, const TensorShape &shape, size_t most) const;

private:
    Recipe &recipe_;
};

/// The lowest score that is above `threshold`.
float score_above(float threshold);
/// The length of a caller's output along `dimension`, or `otherwise` if it is empty.
size_t given_length(Value output, size_t dimension, size_t otherwise);

} // namespace arm_compute::recipes
