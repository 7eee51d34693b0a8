// Non-maximum suppression. The number of results is bounded, so the search is unrolled: each round takes the best score
// that is left, and strikes out the boxes that overlap its box.
#include "src/import/tflite/Lowerings.h"

#include <cmath>

namespace armature::importer::tflite {
namespace {

constexpr size_t most_detections = 10'000;

/// The corners of n boxes, as two rows of n coordinates each.
struct Boxes {
    Value lows, highs;
};

/// Each has one element for each round. Once the candidates run out, the scores are minus infinity.
struct Picks {
    Value boxes, classes, scores;

    Value found() const { return binary(Binary::Greater, scores, scalar_like(scores, -HUGE_VAL)); }
    Value count() const { return reduce(Reduction::Sum, cast(found(), DataType::S32), {0}, false); }
    /// `values` is (rounds, ...).
    Value or_zeros(const Value &values) const
    {
        return select(unsqueeze(found(), axes_between(1, values.rank())), values, scalar_like(values, 0));
    }
};

Value struck_unless(const Value &stays, const Value &scores)
{
    return select(stays, scores, scalar_like(scores, -HUGE_VAL));
}

Value area_of(const Value &lows, const Value &highs)
{
    return reduce(Reduction::Product, activation(highs - lows, ActivationFunction::RELU), {0}, false);
}

/// Gives the scores that are left, from the scores, each box's intersection over union with the pick, and its class.
using Suppress = std::function<Value(const Value &scores, const Value &overlaps, const Value &picked_class)>;

/// `scores` is (classes, boxes), with minus infinity for what is no candidate.
Picks pick_boxes(const Boxes &boxes, Value scores, size_t rounds, const Suppress &suppress)
{
    ARMATURE_CHECK(rounds > 0 && rounds <= most_detections && scores.size() > 0, "it picks ", rounds, " of ",
                   scores.size(), " boxes, but needs some, and the limit is ", most_detections);
    const Value lows = arrange(boxes.lows, {0, 1}), highs = arrange(boxes.highs, {0, 1}), areas = area_of(lows, highs);
    const Shape shape = scores.shape;
    ops::ArgExtreme largest;
    largest.type = DataType::S32;
    std::vector<Value> picked, classes, picked_scores;
    while (picked.size() < rounds) {
        const Value flat = reshape(scores, {scores.size()}), best = arg_extreme(flat, 0, largest);
        const Value per_class = scalar_like(best, double(shape[1]));
        const Value box = picked.emplace_back(shape[0] == 1 ? best : binary(Binary::FloorMod, best, per_class));
        classes.push_back(binary(Binary::FloorDiv, best, per_class));
        picked_scores.push_back(gather(flat, best, 0));

        const Value shared = area_of(arithmetic(Arithmetic::Max, lows, gather(lows, box, 1)),
                                     arithmetic(Arithmetic::Min, highs, gather(highs, box, 1)));
        const Value either = areas + gather(areas, box, 0) - shared;
        const Value overlaps = shared / arithmetic(Arithmetic::Max, either, scalar_like(either, 1e-37));
        const Value rest =
            scatter_elements(flat, best, reshape(scalar_like(flat, -HUGE_VAL), {1}), 0, ops::Scatter::Combine::Replace);
        scores = suppress(reshape(rest, shape), overlaps, classes.back());
    }
    return {concatenate(picked, 0), concatenate(classes, 0), concatenate(picked_scores, 0)};
}

template <bool Soft>
void lower_non_max_suppression(const Call &call)
{
    enum { Corners, Scores, Most, OverlapLimit, ScoreLimit, Sigma };
    const Value corners = swap_axes(call.input(Corners, 2), 0, 1), given = call.input(Scores, 1);
    ARMATURE_CHECK(corners.shape == Shape({4, given.size()}), "it has ", given.size(),
                   " scores for boxes of the shape ", text(call.input(Corners).shape));
    const Value first = slice(corners, 0, 0, 2), second = slice(corners, 0, 2, 2);
    const Value overlap_limit = reshape(call.input(OverlapLimit), {}),
                score_limit = reshape(call.input(ScoreLimit), {});
    const double sigma = Soft ? real_of(call.input(Sigma)) : 0;
    const auto above_limit = [&](const Value &scores) {
        return struck_unless(binary(Binary::Greater, scores, score_limit), scores);
    };
    const Picks picks = pick_boxes(
        {arithmetic(Arithmetic::Min, first, second), arithmetic(Arithmetic::Max, first, second)},
        unsqueeze(above_limit(given), {0}), to_size(integer_of(call.input(Most)), "the number of boxes"),
        [&](const Value &scores, const Value &overlaps, const Value &) {
            const Value left = struck_unless(binary(Binary::Less, overlaps, overlap_limit), scores);
            return sigma > 0 ? above_limit(left * unary({Unary::Exp}, overlaps * overlaps * (-0.5 / sigma))) : left;
        });
    call.set(picks.or_zeros(picks.boxes), 0);
    if (Soft) call.set(picks.or_zeros(picks.scores), 1);
    call.set(picks.count(), Soft ? 2 : 1);
}

size_t positive_option(const FlexMap &options, const char *key, double absent = 0)
{
    const double given = options.number(key, absent);
    ARMATURE_CHECK(given >= 1 && given <= INT32_MAX, "its ", key, " is ", float(given), ", but must be positive");
    return size_t(given);
}

/// An encoding is the shift of its anchor's centre, then the logarithms of the factors on its height and width.
Boxes decode_boxes(const Value &encodings, const Value &anchors, const FlexMap &options)
{
    const auto pair_of = [](const Value &x, size_t first) {
        return slice(arrange(swap_axes(x, 0, 1), {0, 1}), 0, first, 2);
    };
    const auto scales = [&](const char *y, const char *x) {
        return encodings.builder->constant(std::vector{options.number(y), options.number(x)}, DataType::F32, {2, 1});
    };
    const Value sizes = pair_of(anchors, 2);
    const Value centres = pair_of(encodings, 0) / scales("y_scale", "x_scale") * sizes + pair_of(anchors, 0);
    const Value halves = unary({Unary::Exp}, pair_of(encodings, 2) / scales("h_scale", "w_scale")) * (sizes * 0.5);
    return {centres - halves, centres + halves};
}

/// The end of an SSD. A box competes only by its best class, unless `use_regular_nms` keeps the classes apart.
void lower_detection_post_process(const Call &call)
{
    const FlexMap options(call.op().custom_options);
    const Shape given = call.input(1, 3).shape;
    const size_t anchors = given[1], classes = positive_option(options, "num_classes"),
                 rounds = positive_option(options, "max_detections");
    ARMATURE_CHECK(given[0] == 1 && given[2] >= classes && call.input(0, 3).shape[1] == anchors &&
                       call.input(2, 2).shape[0] == anchors,
                   "its scores have the shape ", text(given), ", which does not suit one image, its boxes, or ",
                   classes, " classes");
    const Boxes boxes = decode_boxes(squeeze(call.real(0), {0}), call.real(2), options);
    // The background comes first.
    const Value all = slice(squeeze(call.real(1), {0}), 1, given[2] - classes, classes);
    const bool by_class = options.number("use_regular_nms") != 0;
    const Value scores = swap_axes(by_class ? all : reduce(Reduction::Max, all, {1}, true), 0, 1);

    const size_t quota = by_class ? positive_option(options, "detections_per_class", 100) : rounds;
    const Value class_numbers = positions_along(call.builder(), scores.shape[0], 0, 2);
    Value taken = scalar_like(class_numbers, 0);
    const auto suppress = [&](const Value &left, const Value &overlaps, const Value &picked_class) {
        Value stays = binary(Binary::LessEqual, overlaps, scalar_like(overlaps, options.number("nms_iou_threshold")));
        if (!by_class) return struck_unless(stays, left);
        stays = binary(Binary::Or, stays, binary(Binary::NotEqual, class_numbers, picked_class));
        if (quota >= rounds) return struck_unless(stays, left);
        taken = taken + cast(binary(Binary::Equal, class_numbers, picked_class), DataType::S32);
        return struck_unless(binary(Binary::And, stays, binary(Binary::Less, taken, scalar_like(taken, double(quota)))),
                             left);
    };
    const Value is_candidate =
        binary(Binary::GreaterEqual, scores, scalar_like(scores, options.number("nms_score_threshold")));
    const Picks picks = pick_boxes(boxes, struck_unless(is_candidate, scores), rounds, suppress);

    const Value corners = concatenate({gather(boxes.lows, picks.boxes, 1), gather(boxes.highs, picks.boxes, 1)}, 0);
    const Value labels = by_class ? picks.classes : squeeze(arg_extreme(gather(all, picks.boxes, 0), 1, {}), {1});
    const auto batch_of = [&](const Value &values) { return unsqueeze(picks.or_zeros(values), {0}); };
    call.set_all({batch_of(swap_axes(corners, 0, 1)), batch_of(cast(labels, DataType::F32)), batch_of(picks.scores),
                  reshape(cast(picks.count(), DataType::F32), {1})});
}

const char *unsupported_detection(const Operator &op)
{
    return FlexMap(op.custom_options).number("max_classes_per_detection") != 1 ? "several classes for a box" : nullptr;
}

} // namespace

Lowerings detection_lowerings()
{
    return {
        {"NON_MAX_SUPPRESSION_V4", {lower_non_max_suppression<false>}},
        {"NON_MAX_SUPPRESSION_V5", {lower_non_max_suppression<true>}},
        {"custom operator TFLite_Detection_PostProcess",
         {lower_detection_post_process, Complex::Refused, unsupported_detection}},
    };
}

} // namespace armature::importer::tflite
