// The functions that select among boxes or scores that are given.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/common/CheckedMath.h"
#include "src/runtime/recipes/detection/Detection.h"
#include "src/runtime/recipes/detection/Planes.h"

#include <cfloat>

namespace arm_compute::recipes {
namespace {

ops::Suppression suppression_of(const BoxNMSLimitInfo &info, size_t classes)
{
    using Decay = ops::Suppression::Decay;
    ops::Suppression op;
    op.classes = classes;
    op.shares_boxes = false;
    if (classes > 1) op.skipped_class = 0;
    op.min_score = score_above(info.score_thresh());
    if (info.suppress_size()) op.bounds = {info.min_size(), info.im_width(), info.im_height()};
    op.max_overlap = info.nms();
    op.pixel = 1;
    const Decay::Kind kind = info.soft_nms_method() == NMSType::LINEAR     ? Decay::Kind::Linear
                             : info.soft_nms_method() == NMSType::GAUSSIAN ? Decay::Kind::Gaussian
                                                                           : Decay::Kind::Step;
    if (info.soft_nms_enabled()) op.decay = Decay{kind, info.soft_nms_sigma(), info.soft_nms_min_score_thres()};
    if (info.detections_per_im() > 0) op.results_per_image = size_t(info.detections_per_im());
    op.groups_classes = true;
    return op;
}

/// Marks with 1 the results whose `key` column holds each number below `count`: (rows, count).
Value rows_by_key(Recipe &recipe, Value table, Planes::Column key, size_t count)
{
    const Planes planes(recipe);
    std::vector<float> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0.f);
    Value keys = planes.column(table, key);
    Value matches = recipe.apply(ops::Binary{ops::BinaryKind::Equal}, {keys, planes.constants(numbers)});
    Value marks = recipe.apply(ops::Cast{DataType::F32}, {matches});
    return planes.combine(Planes::Kind::Mul, marks, planes.column(table, ops::Suppression::Found));
}

} // namespace

Recipe non_maximum_suppression(Value boxes, Value scores, Value indices, size_t most, float min_score,
                               float max_overlap)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("bboxes", boxes, {DataType::F32}));
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand("scores", scores, {DataType::F32}, 1));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("bboxes", *boxes, {4U, scores->dimension(0)}));
    ops::Suppression op;
    op.min_score = min_score;
    op.max_overlap = max_overlap;
    op.results_per_image = most;
    op.rows = given_length(indices, 0, most);
    ARMATURE_REQUIRE(most >= 1 && most <= op.rows, "max_output_size is ", most,
                     ", but must be positive, and at most the length of indices");
    Recipe recipe;
    const Planes planes(recipe);
    Value table = planes.suppress(op, planes.transposed(boxes), scores);
    recipe.finish(ops::Cast{DataType::S32}, {planes.column(table, op.Index)}, indices);
    return recipe;
}

Recipe box_suppression_limit(Value scores, Value boxes, Value splits, Value scores_out, Value boxes_out, Value classes,
                             Value splits_out, Value keeps, Value keeps_size, const BoxNMSLimitInfo &info)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_scores("scores_in", scores, 2));
    const DataType type = scores->data_type();
    ARM_COMPUTE_RETURN_ON_ERROR(require_boxes("boxes_in", boxes, box_type_for(type)));
    if (splits) ARM_COMPUTE_RETURN_ON_ERROR(require_operand("batch_splits_in", splits, {type}, 1));
    const size_t count = scores->dimension(1), images = splits ? splits->dimension(0) : 1;
    ops::Suppression op = suppression_of(info, scores->dimension(0));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_shape("boxes_in", *boxes, {op.box_planes(), count}));
    op.rows = given_length(scores_out, 0, std::min(saturating_mul(op.results_per_image, images), count * op.classes));

    Recipe recipe;
    const Planes planes(recipe);
    Value corners = planes.from_records(boxes, boxes->tensor_shape());
    Value candidates = planes.from_records(scores, scores->tensor_shape());
    Value table = planes.suppress(op, corners, candidates, splits ? recipe.widened(splits) : nullptr);
    ARM_COMPUTE_RETURN_ON_ERROR(recipe.status);
    const TensorInfo whole(TensorShape(1U), 1, type,
                           is_data_type_quantized(type) ? QuantizationInfo(1.f, type == DataType::QASYMM8 ? 0 : -128)
                                                        : QuantizationInfo());
    planes.give(planes.column(table, op.Score), scores_out, {op.rows}, *scores);
    planes.give(planes.transposed(planes.column(table, op.X1, 4)), boxes_out, {4U, op.rows}, *boxes);
    planes.give(planes.column(table, op.Class), classes, {op.rows}, whole);
    if (keeps) planes.give(planes.column(table, op.Index), keeps, {op.rows}, whole);
    if (!splits_out && !keeps_size) return recipe;

    Value by_image = rows_by_key(recipe, table, op.Image, images);
    if (splits_out) planes.give(planes.total(by_image), splits_out, {images}, whole);
    if (keeps_size) {
        Value by_class = rows_by_key(recipe, table, op.Class, op.classes);
        Value by_both = planes.combine(Planes::Kind::Mul, by_class, planes.reshaped(by_image, {op.rows, 1U, images}));
        planes.give_counts(planes.total(by_both), keeps_size, {op.classes, images}, op.rows);
    }
    return recipe;
}

Recipe is_in_top_k(Value predictions, Value targets, Value output, unsigned int k)
{
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_operand("predictions", predictions,
                        {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::S32}, 2));
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("targets", targets));
    const size_t batches = predictions->dimension(1);
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_vector("targets", *targets, DataType::U32, batches));
    const DataType type = predictions->data_type();

    Recipe recipe;
    const Planes planes(recipe);
    Value rivals = is_data_type_float(type) ? recipe.widened(predictions) : predictions;
    Value bar = recipe.apply(ops::Gather{{ops::Indexing::Kind::Elements, 0, 1, false}},
                             {rivals, planes.reshaped(targets, {1U, batches})});
    if (is_data_type_float(type)) {
        rivals = planes.combine(Planes::Kind::Sub, rivals, bar);
        bar = recipe.scalar(type == DataType::F16 ? 0x1p-10f : FLT_EPSILON);
    }
    Value beats = recipe.apply(ops::Binary{ops::BinaryKind::Greater}, {rivals, bar});
    Value rank = planes.reshaped(planes.total(recipe.apply(ops::Cast{DataType::S32}, {beats})), {batches});
    const auto limit = int32_t(std::min<unsigned int>(k, INT32_MAX));
    recipe.finish(ops::Binary{ops::BinaryKind::Less},
                  {rank, recipe.constant(TensorInfo(TensorShape(1U), 1, DataType::S32), &limit)}, output);
    return recipe;
}

} // namespace arm_compute::recipes
