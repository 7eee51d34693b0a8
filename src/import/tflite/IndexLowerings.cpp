// Operators whose indices may change from run to run without a new plan.
#include "src/import/tflite/Lowerings.h"

#include <cfloat>

namespace armature::importer::tflite {
namespace {

using Combine = ops::Scatter::Combine;

Value starts_for(const Call &call, size_t input, const Value &x)
{
    const Value starts = call.input(input, 1);
    ARMATURE_CHECK(starts.size() == x.rank(), "it has ", starts.size(), " starts for the shape ", text(x.shape));
    return cast(starts, DataType::S32);
}

void lower_slice(const Call &call)
{
    Value x = call.input(0);
    const Value starts = starts_for(call, 1, x);
    const Integers sizes = call.integers(2);
    ARMATURE_CHECK(sizes.size() == x.rank(), "it has ", sizes.size(), " sizes for the shape ", text(x.shape));
    std::vector<Range> ranges;
    for (size_t axis = 0; axis < x.rank(); ++axis) {
        const Value start = pick(starts, 0, axis);
        if (!is_constant(start) && sizes[axis] >= 0) {
            const size_t size = to_size(sizes[axis], "a size");
            if (size != x.shape[axis]) x = gather(x, start + positions_along(call.builder(), size, 0, 1), axis);
            ranges.push_back({0, size, 1});
            continue;
        }
        const size_t first = to_size(integer_of(start), "a start"), whole = x.shape[axis];
        const size_t size = sizes[axis] == -1 ? whole - std::min(first, whole) : to_size(sizes[axis], "a size");
        ARMATURE_CHECK(first + size <= whole, size, " elements from ", first, " are out of range for a size of ",
                       whole);
        ranges.push_back({first, size, 1});
    }
    call.set(slice(x, ranges));
}

/// The starts are clamped so that the update fits.
void lower_dynamic_update_slice(const Call &call)
{
    const Value x = plain(call.input(0)), update = plain(call.input(1, x.rank())), starts = starts_for(call, 2, x);
    Value offsets = scalar_like(starts, 0);
    for (size_t axis = 0; axis < x.rank(); ++axis) {
        ARMATURE_CHECK(update.shape[axis] <= x.shape[axis], "an update of ", text(update.shape), " does not fit in ",
                       text(x.shape));
        Value positions = positions_along(call.builder(), update.shape[axis], axis, x.rank());
        if (const size_t slack = x.shape[axis] - update.shape[axis]; slack > 0) {
            const Value start = arithmetic(Arithmetic::Max, pick(starts, 0, axis), scalar_like(starts, 0));
            positions = positions + arithmetic(Arithmetic::Min, start, scalar_like(starts, double(slack)));
        }
        offsets = offsets * double(x.shape[axis]) + positions;
    }
    const Shape flat{update.size()};
    call.set(reshape(
        scatter_elements(reshape(x, {x.size()}), reshape(offsets, flat), reshape(update, flat), 0, Combine::Replace),
        x.shape));
}

/// Quantized rows may be wanted as floats. They are converted after being picked, so the table stays small.
void set_gathered(const Call &call, size_t table, const Value &indices, size_t axis, size_t batch_rank)
{
    const Tensor &tensor = call.input_tensor(table);
    const auto pick_from = [&](const Value &x) { return gather(x, indices, axis, batch_rank); };
    const Value x = call.input(table);
    if (!tensor.is_quantized() || !is_float(value_type(call.output_tensor()))) return call.set(pick_from(x));
    if (tensor.scales.size == 1) return call.set(to_real(pick_from(x), tensor));
    if (tensor.quantized_axis != axis || batch_rank > 0 || zero_points_of(call.builder(), tensor))
        return call.set(pick_from(call.real(table)));
    call.set(cast(pick_from(x), DataType::F32) * pick_from(scales_of(call.builder(), tensor)));
}

void lower_gather(const Call &call)
{
    enum { Axis, BatchDimensions };
    const FlatTable options = call.options(OptionsType::Gather);
    const Value indices = call.input(1);
    const int64_t batch_rank = options.scalar<int32_t>(BatchDimensions);
    set_gathered(call, 0, indices, call.input(0).axis(options.scalar<int32_t>(Axis)),
                 to_size(batch_rank < 0 ? batch_rank + int64_t(indices.rank()) : batch_rank, "batch_dims"));
}

void lower_embedding_lookup(const Call &call)
{
    set_gathered(call, 1, call.input(0), call.input(1).axis(0), 0);
}

void lower_gather_nd(const Call &call)
{
    call.set(gather_nd(call.input(0), call.input(1)));
}

void lower_scatter_nd(const Call &call)
{
    const Value updates = plain(call.input(1));
    const Value zeros = expand(scalar_like(updates, 0), to_shape(call.integers(2), "a size"));
    call.set(scatter_nd(zeros, call.input(0), updates, updates.is_boolean ? Combine::Max : Combine::Add));
}

void lower_sparse_to_dense(const Call &call)
{
    Value indices = call.input(0);
    if (indices.rank() < 2) indices = reshape(indices, {indices.size(), 1});
    const Value filled = expand(reshape(plain(call.input(3)), {}), to_shape(call.integers(1), "a size"));
    call.set(scatter_nd(filled, indices, expand(plain(call.input(2)), {indices.shape[0]}), Combine::Replace));
}

/// What a segment with no elements gives.
double of_empty_segment(Combine combine, DataType type)
{
    if (combine == Combine::Max) return is_float(type) ? -double(FLT_MAX) : INT32_MIN;
    if (combine == Combine::Min) return is_float(type) ? double(FLT_MAX) : INT32_MAX;
    return combine == Combine::Multiply ? 1 : 0;
}

void combine_segments(const Call &call, int64_t segments, Combine combine)
{
    const Value x = call.input(0), ids = call.input(1);
    ARMATURE_CHECK(ids.rank() <= x.rank(), "the segments ", text(ids.shape), " do not suit the shape ", text(x.shape));
    Shape shape{to_size(segments, "the number of segments")};
    shape.insert(shape.end(), x.shape.begin() + ptrdiff_t(ids.rank()), x.shape.end());
    // A negative id is dropped, by way of a spare segment.
    const size_t kept = shape[0]++;
    const Value targets = select(binary(Binary::Less, ids, scalar_like(ids, 0)), scalar_like(ids, double(kept)), ids);
    const Value empty = expand(scalar_like(x, of_empty_segment(combine, x.type)), shape);
    call.set(slice(scatter_nd(empty, unsqueeze(targets, {ids.rank()}), x, combine), 0, 0, kept));
}

void lower_segment_sum(const Call &call)
{
    const Integers ids = call.integers(1);
    combine_segments(call, ids.empty() ? 0 : int64_t(to_size(ids.back(), "a segment")) + 1, Combine::Add);
}

template <Combine How>
void lower_unsorted_segments(const Call &call)
{
    combine_segments(call, integer_of(call.input(2)), How);
}

void lower_one_hot(const Call &call)
{
    const Value indices = call.input(0);
    const Value off_and_on = stack({reshape(plain(call.input(3)), {}), reshape(plain(call.input(2)), {})}, 0);
    call.set(one_hot(indices, off_and_on, to_size(integer_of(call.input(1)), "the depth"),
                     to_axis(call.options(OptionsType::OneHot).scalar<int32_t>(0), indices.rank() + 1), false));
}

void lower_reverse_sequence(const Call &call)
{
    enum { SequenceAxis, BatchAxis };
    const FlatTable options = call.options(OptionsType::ReverseSequence);
    const Value x = call.input(0);
    const Axes axes = to_axes({options.scalar<int32_t>(SequenceAxis), options.scalar<int32_t>(BatchAxis)}, x.rank());
    Shape shape(x.rank(), 1);
    shape[axes[1]] = x.shape[axes[1]];
    const Value lengths = reshape(cast(call.input(1), DataType::S32), shape);
    const Value steps = positions_along(call.builder(), x.shape[axes[0]], axes[0], x.rank());
    const Value sources = select(binary(Binary::Less, steps, lengths), lengths - (steps + 1), steps);
    call.set(gather_elements(x, expand(sources, x.shape), axes[0]));
}

} // namespace

Lowerings index_lowerings()
{
    return {
        {"DYNAMIC_UPDATE_SLICE", {lower_dynamic_update_slice}},
        {"EMBEDDING_LOOKUP", {lower_embedding_lookup}},
        {"GATHER", {lower_gather}},
        {"GATHER_ND", {lower_gather_nd}},
        {"ONE_HOT", {lower_one_hot}},
        {"REVERSE_SEQUENCE", {lower_reverse_sequence}},
        {"SCATTER_ND", {lower_scatter_nd}},
        {"SEGMENT_SUM", {lower_segment_sum}},
        {"SLICE", {lower_slice, Complex::ByParts}},
        {"SPARSE_TO_DENSE", {lower_sparse_to_dense}},
        {"UNSORTED_SEGMENT_MAX", {lower_unsorted_segments<Combine::Max>}},
        {"UNSORTED_SEGMENT_MIN", {lower_unsorted_segments<Combine::Min>}},
        {"UNSORTED_SEGMENT_PROD", {lower_unsorted_segments<Combine::Multiply>}},
        {"UNSORTED_SEGMENT_SUM", {lower_unsorted_segments<Combine::Add>}},
    };
}

} // namespace armature::importer::tflite
