// The parts of a two-stage detector: Ren et al., "Faster R-CNN", 2015, and He et al., "Mask R-CNN", 2017.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/runtime/recipes/detection/Detection.h"
#include "src/runtime/recipes/detection/Planes.h"

namespace arm_compute::recipes {
namespace {

/// `boxes` is (boxes, 4), and `deltas` and the result are (boxes, 4, classes). Both corners are pixels of a box.
Value apply_deltas(Recipe &recipe, Value boxes, Value deltas, const BoundingBoxTransformInfo &info)
{
    using Kind = Planes::Kind;
    const Planes planes(recipe);
    if (info.scale() != 1) boxes = planes.combine(Kind::Div, boxes, recipe.scalar(info.scale()));
    Value lows = planes.pair(boxes, 0);
    Value sizes = planes.scaled(planes.combine(Kind::Sub, planes.pair(boxes, 1), lows), 1, 1);
    Value centres = planes.combine(Kind::Add, planes.scaled(sizes, 0.5f), lows);
    const std::array<float, 4> weights = info.weights();
    if (weights != std::array{1.f, 1.f, 1.f, 1.f})
        deltas = planes.combine(Kind::Div, deltas, planes.constants({weights.begin(), weights.end()}));
    Value shifts = planes.pair(deltas, 0), clip = recipe.scalar(info.bbox_xform_clip());
    Value moved = planes.moved_boxes(centres, sizes, shifts, planes.combine(Kind::Min, planes.pair(deltas, 1), clip));
    if (info.correct_transform_coords()) moved = planes.combine(Kind::Sub, moved, planes.constants({0, 0, 1, 1}));

    const auto last_pixel = [&](float length) { return std::floor(length / info.scale() + 0.5f) - 1; };
    const float right = last_pixel(info.img_width()), bottom = last_pixel(info.img_height());
    Value inside = recipe.apply(arithmetic(Kind::Min, ActivationLayerInfo::ActivationFunction::RELU),
                                {moved, planes.constants({right, bottom, right, bottom})});
    return planes.scaled(inside, info.apply_scale() ? info.scale() : 1);
}

/// Every anchor at every cell of the grid, anchors fastest: (boxes, 4).
Value spread_anchors(Recipe &recipe, Value anchors, const ops::ImageShape &grid, float spatial_scale)
{
    const Planes planes(recipe);
    const size_t cells = grid.width * grid.height;
    std::vector<float> origins;
    for (size_t plane = 0; plane < 4; ++plane)
        for (size_t cell = 0; cell < cells; ++cell)
            origins.push_back(float(plane % 2 ? cell / grid.width : cell % grid.width) * (1 / spatial_scale));
    Value shifts = recipe.constant(TensorInfo(TensorShape(1U, cells, 4U), 1, DataType::F32), origins.data());
    Value shapes = planes.reshaped(planes.from_records(anchors, anchors->tensor_shape()), {grid.channels, 1U, 4U});
    return planes.reshaped(planes.combine(Planes::Kind::Add, shapes, shifts), {grid.channels * cells, 4U});
}

Value channels_first(Recipe &recipe, Value image)
{
    if (image->data_layout() == DataLayout::NHWC) return image;
    return recipe.apply(ops::Permute{PermutationVector(2U, 0U, 1U)}, {image});
}

Recipe pool_regions(ops::RegionPooling::Kind kind, Value input, Value rois, Value output,
                    const ROIPoolingLayerInfo &info)
{
    ops::RegionPooling op{kind, {info.pooled_width(), info.pooled_height()}, info.spatial_scale()};
    if (kind == ops::RegionPooling::Kind::Aligned) op.samples = info.sampling_ratio();
    Recipe recipe;
    // Of QASYMM16, the image's number is a level, and only the corners are scaled.
    if (rois->data_type() == DataType::QASYMM16) {
        op.scale *= rois->quantization_info().uniform().scale;
        rois = recipe.apply(ops::DequantizeBy{}, {rois, recipe.scalar(1)});
    }
    recipe.finish(op, {input, recipe.widened(rois)}, output);
    return recipe;
}

} // namespace

Recipe bounding_box_transform(Value boxes, Value output, Value deltas, const BoundingBoxTransformInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("deltas", deltas, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(require_boxes("boxes", boxes, box_type_for(deltas->data_type())));
    const size_t count = deltas->dimension(1), classes = deltas->dimension(0) / 4;
    ARMATURE_REQUIRE(deltas->dimension(0) % 4 == 0, "deltas has shape ", deltas->tensor_shape(),
                     ", but must have 4 values for each class");
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("boxes", *boxes, {4U, count}));
    ARMATURE_REQUIRE(info.scale() > 0, "scale is ", info.scale(), ", but must be positive");

    Recipe recipe;
    const Planes planes(recipe);
    Value corners = planes.from_records(boxes, {4U, count});
    Value moved = apply_deltas(recipe, corners, planes.from_class_records(deltas, classes, count, 1), info);
    planes.give(planes.transposed(planes.reshaped(moved, {count, 4 * classes})), output, deltas->tensor_shape(),
                *boxes);
    return recipe;
}

Recipe generate_proposals(Value scores, Value deltas, Value anchors, Value proposals, Value scores_out, Value count,
                          const GenerateProposalsInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("scores", scores, 3));
    const DataType type = scores->data_type();
    const DataLayout layout = scores->data_layout();
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_image_layout("scores", layout));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("deltas", deltas, {type}));
    ARMATURE_REQUIRE(deltas->data_layout() == layout, "deltas has layout ", deltas->data_layout(),
                     ", but must have that of scores, ", layout);
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_operand("anchors", anchors, {is_data_type_quantized(type) ? DataType::QSYMM16 : type}));
    const auto grid = ops::ImageShape::of(scores->tensor_shape(), layout);
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape(
        "deltas", *deltas, ops::ImageShape{4 * grid.channels, grid.width, grid.height, 1}.in(layout)));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("anchors", *anchors, {4U, grid.channels}));
    ARMATURE_REQUIRE(info.values_per_roi() == 4, "values_per_roi is ", info.values_per_roi(), ", but must be 4");
    ARMATURE_REQUIRE(info.spatial_scale() > 0 && info.pre_nms_topN() > 0 && info.post_nms_topN() > 0,
                     "spatial_scale, pre_nms_topN and post_nms_topN must be positive");
    const size_t boxes = scores->tensor_shape().total_size();
    ARMATURE_REQUIRE(boxes <= ops::Suppression::most, "there are ", boxes, " scores, but may be at most ",
                     ops::Suppression::most);

    ops::Suppression op;
    op.min_score = score_above(0);
    op.bounds = {info.min_size() * info.im_scale(), info.im_width(), info.im_height()};
    op.max_overlap = info.nms_thres();
    op.pixel = 1;
    op.results_per_image = std::min({size_t(info.pre_nms_topN()), size_t(info.post_nms_topN()), boxes});
    op.rows = std::max(op.results_per_image, given_length(proposals, 1, given_length(scores_out, 0, 0)));

    Recipe recipe;
    const Planes planes(recipe);
    Value priors = spread_anchors(recipe, anchors, grid, info.spatial_scale());
    Value moved = apply_deltas(recipe, priors, planes.from_records(channels_first(recipe, deltas), {4U, boxes}),
                               {info.im_width(), info.im_height(), 1});
    Value table = planes.suppress(op, moved, planes.reshaped(recipe.widened(channels_first(recipe, scores)), {boxes}));
    Value regions = planes.joined({planes.column(table, op.Image), planes.column(table, op.X1, 4)});
    planes.give(planes.transposed(regions), proposals, {5U, op.rows}, box_encoding(box_type_for(type)));
    planes.give(planes.column(table, op.Score), scores_out, {op.rows}, *scores);
    planes.give_counts(planes.total(planes.column(table, op.Found)), count, {1U}, op.results_per_image);
    return recipe;
}

Recipe roi_align(Value input, Value rois, Value output, const ROIPoolingLayerInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("input", input, 4));
    ARM_COMPUTE_RETURN_ON_ERROR(require_boxes("rois", rois, box_type_for(input->data_type())));
    return pool_regions(ops::RegionPooling::Kind::Aligned, input, rois, output, info);
}

Recipe roi_pooling(Value input, Value rois, Value output, const ROIPoolingLayerInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("rois", rois, {DataType::U16}));
    return pool_regions(ops::RegionPooling::Kind::Max, input, rois, output, info);
}

} // namespace arm_compute::recipes
