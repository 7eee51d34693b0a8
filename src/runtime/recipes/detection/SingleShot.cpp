// The ends of an SSD (Liu et al., "SSD: Single Shot MultiBox Detector", 2016), in Caffe's form and in TFLite's.
#include "src/common/CheckedMath.h"
#include "src/runtime/recipes/detection/Detection.h"
#include "src/runtime/recipes/detection/Planes.h"

namespace arm_compute::recipes {
namespace {

Status check_priors(const PriorBoxLayerInfo &info)
{
    const std::vector<float> lows = info.min_sizes(), highs = info.max_sizes();
    ARMATURE_REQUIRE(!lows.empty(), "there are no min_sizes, but there must be at least one");
    ARMATURE_REQUIRE(highs.empty() || highs.size() == lows.size(), "there are ", highs.size(),
                     " max_sizes, but must be none, or one for each of the ", lows.size(), " min_sizes");
    for (size_t i = 0; i < highs.size(); ++i)
        ARMATURE_REQUIRE(highs[i] >= lows[i], "max_size ", highs[i], " is below its min_size ", lows[i]);
    ARMATURE_REQUIRE(info.variances().size() == 1 || info.variances().size() == 4, "there are ",
                     info.variances().size(), " variances, but must be 1 or 4");
    for (const std::vector<float> &list : {lows, info.aspect_ratios()})
        for (const float value : list)
            ARMATURE_REQUIRE(value > 0, "a size or an aspect ratio is ", value, ", but must be positive");
    ARMATURE_REQUIRE(info.steps()[0] >= 0 && info.steps()[1] >= 0 && info.img_size().x >= 0 && info.img_size().y >= 0,
                     "steps and img_size must not be negative");
    return {};
}

using Extent = std::array<float, 2>;

/// The width and the height of each box that a cell has.
std::vector<Extent> prior_extents(const PriorBoxLayerInfo &info)
{
    const std::vector<float> lows = info.min_sizes(), highs = info.max_sizes(), ratios = info.aspect_ratios();
    std::vector<Extent> extents;
    for (size_t i = 0; i < lows.size(); ++i) {
        extents.push_back({lows[i], lows[i]});
        if (!highs.empty()) extents.push_back({std::sqrt(lows[i] * highs[i]), std::sqrt(lows[i] * highs[i])});
        for (size_t r = 1; r < ratios.size(); ++r)
            extents.push_back({lows[i] * std::sqrt(ratios[r]), lows[i] / std::sqrt(ratios[r])});
    }
    return extents;
}

/// The corners of every cell's boxes, and then their variances.
std::vector<float> prior_table(const ops::ImageShape &grid, const ops::ImageShape &image, const PriorBoxLayerInfo &info)
{
    Extent size{float(info.img_size().x), float(info.img_size().y)}, step = info.steps();
    if (size[0] == 0 || size[1] == 0) size = {float(image.width), float(image.height)};
    if (step[0] == 0 || step[1] == 0) step = {size[0] / float(grid.width), size[1] / float(grid.height)};
    const std::vector<Extent> extents = prior_extents(info);
    std::vector<float> table;
    for (size_t cell = 0; cell < grid.width * grid.height; ++cell) {
        const size_t place[] = {cell % grid.width, cell / grid.width};
        for (const Extent &extent : extents)
            for (size_t i = 0; i < 4; ++i) {
                const float centre = (float(place[i % 2]) + info.offset()) * step[i % 2];
                const float corner = (centre + extent[i % 2] * (i < 2 ? -0.5f : 0.5f)) / size[i % 2];
                table.push_back(info.clip() ? std::clamp(corner, 0.f, 1.f) : corner);
            }
    }
    const std::vector<float> variances = info.variances();
    for (size_t i = 0, corners = table.size(); i < corners; ++i) table.push_back(variances[i % variances.size()]);
    return table;
}

/// `priors` is (boxes, 4, 2): corners, and then variances.
Value decode_locations(const Planes &planes, Value locations, Value priors, const DetectionOutputLayerInfo &info)
{
    using Kind = Planes::Kind;
    if (!info.variance_encoded_in_target())
        locations = planes.combine(Kind::Mul, locations, planes.slice(priors, 2, 1, 1));
    Value corners = planes.slice(priors, 2, 0, 1);
    if (info.code_type() == DetectionOutputLayerCodeType::CORNER) return planes.combine(Kind::Add, locations, corners);
    Value lows = planes.pair(corners, 0), highs = planes.pair(corners, 1);
    Value sizes = planes.combine(Kind::Sub, highs, lows);
    if (info.code_type() == DetectionOutputLayerCodeType::CORNER_SIZE)
        return planes.combine(Kind::Add, planes.combine(Kind::Mul, locations, planes.joined({sizes, sizes})), corners);
    Value centres = planes.scaled(planes.combine(Kind::Add, lows, highs), 0.5f);
    Value shifts = planes.pair(locations, 0);
    return planes.moved_boxes(centres, sizes, shifts, planes.pair(locations, 1));
}

/// Lists of one length, the boxes as planes.
struct Detections {
    Value boxes, classes, scores, count;
};

Detections detect_by_class(const Planes &planes, const ops::Suppression &op, Value boxes, Value scores)
{
    Value table = planes.suppress(op, boxes, planes.transposed(scores));
    return {planes.column(table, op.X1, 4), planes.column(table, op.Class), planes.column(table, op.Score),
            planes.total(planes.column(table, op.Found))};
}

/// Each box competes with its best score, and one that wins is listed with each of its `each` best classes.
Detections detect_by_box(Recipe &recipe, const ops::Suppression &op, Value boxes, Value scores, size_t each)
{
    const Planes planes(recipe);
    Value best = recipe.apply(ops::Reduce{ops::Reduce::Kind::Max}, {scores});
    Value table = planes.suppress(op, boxes, planes.reshaped(best, {scores->dimension(1)}));
    Value indices = recipe.apply(ops::Cast{DataType::S32}, {planes.column(table, op.Index)});
    Value winners = recipe.apply(ops::Gather{{ops::Indexing::Kind::Slices, 1}}, {scores, indices});
    Value found = planes.column(table, op.Found);
    Value is_used = recipe.apply(ops::Cast{DataType::U8}, {planes.reshaped(found, {1U, op.rows})});
    const auto listed = [&](Value ranked) {
        return planes.reshaped(recipe.apply(ops::Select{}, {is_used, ranked, recipe.scalar(0)}), {each * op.rows});
    };
    Value classes = recipe.apply(ops::TopK{0, each, true, DataType::S32}, {winners});
    Value corners = planes.reshaped(planes.column(table, op.X1, 4), {1U, op.rows, 4U});
    return {planes.reshaped(recipe.apply(ops::Tile{{each}}, {corners}), {each * op.rows, 4U}),
            listed(recipe.apply(ops::Cast{DataType::F32}, {classes})),
            listed(recipe.apply(ops::TopK{0, each}, {winners})), planes.scaled(planes.total(found), float(each))};
}

} // namespace

Recipe prior_boxes(Value features, Value image, Value output, const PriorBoxLayerInfo &info)
{
    for (const auto &[name, tensor] : {std::pair("input1", features), std::pair("input2", image)}) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_scores(name, tensor, 4));
        ARM_COMPUTE_RETURN_ON_ERROR(ops::require_image_layout(name, tensor->data_layout()));
    }
    ARM_COMPUTE_RETURN_ON_ERROR(check_priors(info));
    const auto grid = ops::ImageShape::of(features->tensor_shape(), features->data_layout());
    const size_t count = saturating_mul(grid.width, grid.height, prior_extents(info).size());
    ARMATURE_REQUIRE(count <= ops::Suppression::most, "there are ", count, " prior boxes, but may be at most ",
                     ops::Suppression::most);
    // The boxes depend on shapes alone.
    const std::vector<float> table =
        prior_table(grid, ops::ImageShape::of(image->tensor_shape(), image->data_layout()), info);
    const TensorInfo described(TensorShape(4 * count, 2U), 1, DataType::F32, features->data_layout());
    Recipe recipe;
    recipe.finish(ops::Permute{}, {recipe.constant(described, table.data())}, output);
    return recipe;
}

Recipe detection_output(Value locations, Value confidences, Value priors, Value output,
                        const DetectionOutputLayerInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("input_loc", locations, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("input_conf", confidences, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("input_priorbox", priors, {DataType::F32}, 3));
    ARMATURE_REQUIRE(info.num_classes() > 0 && info.keep_top_k() > 0, "num_classes is ", info.num_classes(),
                     " and keep_top_k is ", info.keep_top_k(), ", but both must be positive");
    ARMATURE_REQUIRE(info.code_type() != DetectionOutputLayerCodeType::TF_CENTER,
                     "the code type must be CORNER, CENTER_SIZE or CORNER_SIZE");
    ARMATURE_REQUIRE(priors->dimension(0) % 4 == 0 && priors->dimension(1) == 2, "input_priorbox has shape ",
                     priors->tensor_shape(), ", but must have 2 rows of 4 values for each box");
    const size_t boxes = priors->dimension(0) / 4, images = locations->dimension(1);
    ops::Suppression op;
    op.classes = size_t(info.num_classes());
    op.shares_boxes = info.share_location();
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("input_loc", *locations, {op.box_planes() * boxes, images}));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("input_conf", *confidences, {op.classes * boxes, images}));
    if (info.background_label_id() >= 0) op.skipped_class = size_t(info.background_label_id());
    if (info.top_k() >= 0) op.candidates_per_class = size_t(info.top_k());
    op.min_score = score_above(info.confidence_threshold());
    op.max_overlap = info.nms_threshold();
    op.eta = info.eta();
    op.results_per_image = size_t(info.keep_top_k());
    op.rows = saturating_mul(op.results_per_image, images);
    op.groups_classes = true;

    Recipe recipe;
    const Planes planes(recipe);
    Value moves = planes.from_class_records(locations, size_t(info.num_loc_classes()), boxes, images);
    Value decoded =
        decode_locations(planes, moves, planes.from_records(planes.slice(priors, 2, 0, 1), {4U, boxes, 2U}), info);
    Value table = planes.suppress(op, decoded, planes.from_records(confidences, {op.classes, boxes, images}));
    planes.give(planes.transposed(planes.column(table, op.Image, 7)), output, {7U, op.rows});
    return recipe;
}

Recipe detection_post_process(Value encodings, Value scores, Value anchors, Value output_boxes, Value output_classes,
                              Value output_scores, Value count, const DetectionPostProcessLayerInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("input_box_encoding", encodings, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("input_score", scores, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("input_anchors", anchors, {encodings->data_type()}));
    const size_t boxes = encodings->dimension(1), classes = info.num_classes();
    const size_t rows = saturating_mul(info.max_detections(), info.max_classes_per_detection());
    ARMATURE_REQUIRE(classes > 0 && rows > 0 && rows <= ops::Suppression::most, "num_classes is ", classes,
                     " and max_detections times max_classes_per_detection is ", rows,
                     ", but both must be from 1 to 2^24");
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("input_box_encoding", *encodings, {4U, boxes}));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("input_anchors", *anchors, {4U, boxes}));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("input_score", *scores, {classes + 1, boxes}));
    const std::vector<float> scales{info.scale_value_y(), info.scale_value_x(), info.scale_value_h(),
                                    info.scale_value_w()};
    for (const float scale : scales) ARMATURE_REQUIRE(scale > 0, "a scale value is ", scale, ", but must be positive");

    // Overlaps are the same with y first, so boxes stay that way.
    Recipe recipe;
    const Planes planes(recipe);
    Value priors = planes.from_records(anchors, {4U, boxes}), centres = planes.pair(priors, 0);
    Value sizes = planes.pair(priors, 1), divisors = planes.constants(scales);
    Value moves = planes.combine(Planes::Kind::Div, planes.from_records(encodings, {4U, boxes}), divisors);
    Value shifts = planes.pair(moves, 0), decoded = planes.moved_boxes(centres, sizes, shifts, planes.pair(moves, 1));
    Value foreground = recipe.widened(planes.slice(scores, 0, 1, classes));

    ops::Suppression op;
    op.min_score = info.nms_score_threshold();
    op.max_overlap = info.iou_threshold();
    op.rows = info.max_detections();
    if (info.use_regular_nms()) op.classes = classes, op.results_per_class = info.detection_per_class();
    const size_t each = std::min<size_t>(info.max_classes_per_detection(), classes);
    const Detections found = info.use_regular_nms() ? detect_by_class(planes, op, decoded, foreground)
                                                    : detect_by_box(recipe, op, decoded, foreground, each);
    planes.give(planes.transposed(planes.lengthened(found.boxes, rows)), output_boxes, {4U, rows});
    planes.give(planes.lengthened(found.classes, rows), output_classes, {rows});
    planes.give(planes.lengthened(found.scores, rows), output_scores, {rows});
    planes.give(found.count, count, {1U});
    return recipe;
}

} // namespace arm_compute::recipes
